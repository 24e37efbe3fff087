#include "ConfigData.h"
#include "config/reading/Readers.h"
#include "core/Tr.h"

#include <algorithm>
#include <charconv>
#include <span>
#include <vector>

namespace labgate {
namespace {

using Words = std::span<const std::string_view>;

std::string_view unquoted(std::string_view word)
{
    return word.size() >= 2 && word.starts_with('"') && word.ends_with('"') ? word.substr(1, word.size() - 2) : word;
}

bool isPair(std::string_view word)
{
    return !word.starts_with('"') && word.find('=') != std::string_view::npos;
}

/// `key=value`; a word by itself is a flag, which `!` turns off.
std::pair<std::string_view, Json> setting(std::string_view word)
{
    if (!isPair(word))
        return word.starts_with('!') ? std::pair(word.substr(1), Json(false)) : std::pair(word, Json(true));
    const std::string_view key = word.substr(0, word.find('='));
    const std::string_view text = unquoted(word.substr(key.size() + 1));
    if (key == "name" || key == "comment")
        return {key, Json(text)};
    if (text == "yes" || text == "no")
        return {key, Json(text == "yes")};
    uint64_t number = 0;
    const auto [end, problem] = std::from_chars(text.begin(), text.end(), number);
    return {key, problem == std::errc() && end == text.end() ? Json(number) : Json(text)};
}

void addSettings(Words words, JsonObject &entry)
{
    for (const std::string_view word : words) {
        auto [key, value] = setting(word);
        entry[key] = std::move(value);
    }
}

/// Brackets are words of their own, except inside a value.
std::vector<std::string_view> split(std::string_view line)
{
    std::vector<std::string_view> words;
    while (!line.empty()) {
        size_t end = 0;
        bool quoted = false;
        for (int depth = 0; end < line.size() && line[0] != '['; ++end) {
            const char c = line[end];
            if (!quoted && depth == 0 && (c == ' ' || c == ']'))
                break;
            if (c == '\\')
                ++end;
            else if (c == '"')
                quoted = !quoted;
            else if (!quoted)
                depth += (c == '[') - (c == ']');
        }
        words.push_back(line.substr(0, std::max<size_t>(end, 1)));
        line.remove_prefix(std::min(line.find_first_not_of(' ', words.back().size()), line.size()));
    }
    return words;
}

JsonArray conditions(Words words)
{
    JsonArray all;
    for (const std::string_view word : words) {
        if (word == "where" || word == "and")
            continue;
        const auto [key, value] = setting(word);
        all.push_back(JsonObject{{"key", key}, {"value", value}});
    }
    return all;
}

Result<> apply(const ConfigNode &item, JsonObject &section)
{
    const std::string line = item.line.toStdString();
    const std::vector<std::string_view> all = split(line);
    const std::string_view command = all.front();
    const Words words = Words(all).subspan(1);
    if (command != "add" && command != "set")
        return config::errorAt(item.lineNumber,
                               Tr::tr("Expected 'add' or 'set', not '%1'.").arg(item.line.section(' ', 0, 0)));
    if (command == "set" && (words.empty() || isPair(words[0]))) {
        addSettings(words, section.emplace("properties", JsonObject()).first->value().get_object());
        return {};
    }
    JsonObject entry;
    if (command == "add") {
        addSettings(words, entry);
    } else if (words[0] == "[") {
        const auto close = std::ranges::find(words, "]");
        if (close == words.end() || words[1] != "find")
            return config::errorAt(item.lineNumber, Tr::tr("Expected '[ find ... ]'."));
        addSettings({close + 1, words.end()}, entry);
        entry["find_by"] = conditions({words.begin() + 2, close});
    } else {
        entry["name"] = unquoted(words[0]);
        addSettings(words.subspan(1), entry);
    }
    section.emplace("values", JsonArray()).first->value().get_array().push_back(std::move(entry));
    return {};
}

} // namespace

Result<JsonObject> routerOsData(const SavedConfig &config)
{
    constexpr qsizetype deepest = 64;
    JsonObject data;
    for (const ConfigNode &menu : config.nodes) {
        if (!menu.line.startsWith('/'))
            continue;
        const QStringList names = menu.line.mid(1).split(' ', Qt::SkipEmptyParts);
        if (menu.line.contains('=') || names.contains(u"values") || names.contains(u"properties") ||
            names.size() > deepest || (names.isEmpty() && !menu.children.isEmpty()))
            return config::noConfigLine({menu.lineNumber, 0, menu.line});
        for (const ConfigNode &item : menu.children) {
            JsonObject *section = &data;
            for (const QString &name : names)
                section = &section->emplace(name.toStdString(), JsonObject()).first->value().get_object();
            LABGATE_TRY(apply(item, *section));
        }
    }
    return data;
}

} // namespace labgate
