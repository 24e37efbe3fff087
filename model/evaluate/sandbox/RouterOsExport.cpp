#include "Jq.h"
#include "Parsers.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <span>
#include <vector>

namespace labgate::sandbox {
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

class ExportReader
{
public:
    explicit ExportReader(std::string_view text) : m_lines(text) {}

    Json read()
    {
        while (const auto first = m_lines.next()) {
            std::string line(trimmed(*first));
            if (line.starts_with('#'))
                continue;
            while (line.ends_with('\\')) {
                const auto more = m_lines.next();
                if (!more)
                    throw m_lines.problem("the export ends in the middle of a command");
                line.pop_back();
                line += trimmed(*more);
            }
            if (line.empty() || line.starts_with(':'))
                continue;
            const auto words = split(line);
            if (const Words command = line.starts_with('/') ? enterSection(words) : Words(words); !command.empty())
                apply(command.front(), command.subspan(1));
        }
        return std::move(m_config);
    }

private:
    /// Brackets are words of their own, except inside a value.
    std::vector<std::string_view> split(std::string_view line) const
    {
        std::vector<std::string_view> words;
        for (; !line.empty(); line = trimmed(line.substr(words.back().size()))) {
            size_t end = 0;
            bool quoted = false;
            for (int depth = 0; end < line.size() && line[0] != '['; ++end) {
                const char c = line[end];
                if (!quoted && depth == 0 && (isBlank(c) || c == ']'))
                    break;
                if (c == '\\')
                    ++end;
                else if (c == '"')
                    quoted = !quoted;
                else if (!quoted)
                    depth += (c == '[') - (c == ']');
            }
            if (quoted)
                throw m_lines.problem("a quotation mark is not closed");
            words.push_back(line.substr(0, std::max<size_t>(end, 1)));
        }
        return words;
    }

    /// Returns the command that follows on the same line in a terse export.
    Words enterSection(Words words)
    {
        constexpr std::array commands{"add", "set", "remove", "unset", "enable", "disable", "print", "["};
        m_section.clear();
        for (; !words.empty(); words = words.subspan(1)) {
            if (isPair(words[0]) || std::ranges::find(commands, words[0]) != commands.end())
                break;
            for (std::string_view path = words[0]; !path.empty();) {
                const std::string_view name = path.substr(0, path.find('/'));
                path.remove_prefix(std::min(name.size() + 1, path.size()));
                if (name == "values" || name == "properties")
                    throw m_lines.problem("a section cannot be named " + std::string(name));
                if (!name.empty())
                    m_section.emplace_back(name);
            }
        }
        checkDepth(int(m_section.size()) + 4);
        return words;
    }

    void apply(std::string_view command, Words words)
    {
        if (command != "add" && command != "set")
            throw m_lines.problem("expected add or set, not \"" + std::string(command.substr(0, command.find('='))) +
                                  '"');
        if (m_section.empty())
            throw m_lines.problem("this command stands in no section");
        JsonObject *section = &m_config;
        for (const std::string &name : m_section)
            section = &section->emplace(name, JsonObject()).first->value().get_object();

        if (command == "set" && (words.empty() || isPair(words[0]))) {
            addSettings(words, section->emplace("properties", JsonObject()).first->value().get_object());
            return;
        }
        JsonObject entry;
        if (command == "add") {
            addSettings(words, entry);
        } else if (words[0] == "[") {
            const auto close = std::ranges::find(words, "]");
            if (close == words.end() || words[1] != "find")
                throw m_lines.problem("expected [ find ... ]");
            addSettings({close + 1, words.end()}, entry);
            entry["find_by"] = conditions({words.begin() + 2, close});
        } else {
            entry["name"] = unquoted(words[0]);
            addSettings(words.subspan(1), entry);
        }
        section->emplace("values", JsonArray()).first->value().get_array().push_back(std::move(entry));
    }

    static JsonArray conditions(Words words)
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

    Lines m_lines;
    std::vector<std::string> m_section;
    JsonObject m_config;
};

} // namespace

Json parseRouterOsExport(std::string_view text)
{
    return ExportReader(text).read();
}

} // namespace labgate::sandbox
