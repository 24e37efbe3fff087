#include "Jq.h"
#include "Parsers.h"

#include <algorithm>
#include <array>
#include <vector>

namespace labgate::sandbox {
namespace {

using namespace std::string_view_literals;

/// These open a section even when nothing stands in it, so that a test can always look inside.
constexpr std::array topSections{
    "interface "sv,        "router "sv,    "line "sv,       "vrf "sv,       "route-map "sv,  "ip access-list "sv,
    "ipv6 access-list "sv, "class-map "sv, "policy-map "sv, "key chain "sv, "management "sv, "control-plane"sv};
constexpr std::array refusals{"%"sv, "Command authorization failed"sv};
constexpr std::array remarks{"!"sv, "#"sv, "exit-"sv, "Building configuration"sv, "Current configuration"sv};

bool startsWithAny(std::string_view line, const auto &starts)
{
    return std::ranges::any_of(starts, [line](std::string_view start) { return line.starts_with(start); });
}

void collapseSpaces(std::string_view line, std::string &words)
{
    words = line;
    std::ranges::replace(words, '\t', ' ');
    if (words.find("  ") != std::string::npos)
        words.erase(std::unique(words.begin(), words.end(), [](char a, char b) { return a == ' ' && b == ' '; }),
                    words.end());
}

size_t indentOf(std::string_view line)
{
    size_t width = 0;
    for (size_t i = 0; i < line.size() && isBlank(line[i]); ++i)
        width += line[i] == '\t' ? 8 - width % 8 : 1;
    return width;
}

/// IOS puts a banner between two delimiters, and EOS ends it with a line "EOF". FRR's is an ordinary line.
bool readBanner(std::string_view line, Lines &lines, JsonObject &config)
{
    constexpr auto start = "banner "sv;
    if (!line.starts_with(start))
        return false;
    const std::string_view key = line.substr(0, line.find(' ', start.size()));
    const std::string_view rest = trimmed(line.substr(key.size()));
    if (!rest.empty() && std::isalnum(static_cast<unsigned char>(rest[0])))
        return false;

    const std::string_view delimiter = rest.substr(0, rest.starts_with("^C") ? 2 : 1);
    const Problem endless = lines.problem("the banner has no end");
    std::string text;
    for (std::optional part = rest.substr(delimiter.size()); part; part = lines.next()) {
        const size_t end = !delimiter.empty() ? part->find(delimiter) : trimmed(*part) == "EOF" ? 0 : std::string::npos;
        text += part->substr(0, end);
        if (end != std::string::npos) {
            config[key] = text.substr(text.starts_with('\n') ? 1 : 0);
            return true;
        }
        text += '\n';
    }
    throw endless;
}

} // namespace

Json parseIndentedConfig(std::string_view text, const boost::json::storage_ptr &storage)
{
    struct Level {
        size_t indent;
        Json *value;
    };
    Json config = JsonObject(storage);
    std::vector<Level> open;
    std::string key;
    Lines lines(text);
    while (const auto written = lines.next()) {
        const std::string_view line = trimmed(*written);
        if (line.empty() || line == "end" || line == "exit" || startsWithAny(line, remarks))
            continue;
        const size_t indent = indentOf(*written);
        while (!open.empty() && open.back().indent >= indent)
            open.pop_back();
        if (line.starts_with("--More--"))
            throw lines.problem("a pager broke into the config; save it with paging off");
        if (startsWithAny(line, refusals) && open.empty())
            throw lines.problem("this is an error message, not a config: " + std::string(line));
        if (open.empty() && readBanner(line, lines, config.get_object()))
            continue;

        checkDepth(int(open.size()) + 1);
        Json &parent = open.empty() ? config : *open.back().value;
        collapseSpaces(line, key);
        if (!parent.is_object())
            parent.emplace_object().reserve(8);
        Json &value = parent.get_object()[key];
        if (value.is_null()) {
            const bool isSection = open.empty() ? startsWithAny(key, topSections) : key.starts_with("address-family ");
            if (isSection)
                value.emplace_object().reserve(8);
            else
                value = true;
        }
        open.push_back({indent, &value});
    }
    // Every test that looks for something forbidden would pass on an empty config.
    if (config.get_object().empty())
        throw Problem("the text holds no configuration");
    return config;
}

} // namespace labgate::sandbox
