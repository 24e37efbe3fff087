#include "Capture.h"

#include "config/prediction/Grammar.h"
#include "core/Tr.h"
#include "core/secrets/Masking.h"

#include <QRegularExpression>

namespace labgate::config {
namespace {

bool isProse(const QString &line)
{
    static const QRegularExpression prose(
        R"(\A\S+:(?: |\z)|(?i)\b(?:not|is|was|cannot|unable|failed|error|denied|refused|timed out|unreachable|)"
        R"(invalid|incorrect|unavailable|expired)\b)");
    return line.contains(prose);
}

bool isConfig(const SourceLine &line)
{
    static const QRegularExpression blockOrMenu(R"(\A(?:[a-z].* \{|/[a-z][a-z /-]*(?: (?:add|set) .*)?)\z)");
    return isCommonCommand(line.text) || line.text.contains(blockOrMenu);
}

/// A prompt of configuration mode is left out, because the config stands on its line.
bool isPrompt(const SourceLine &line)
{
    static const QRegularExpression prompt(
        R"(\A(?:\w[\w.:/@-]*(?:[#>]| [#$](?: show.*)?\z)|<[\w.-]+>(?:dis.*)?\z|\[\S+@[^\]]+\] ?>|)"
        R"(\{(?:master|backup|primary|secondary)[\w:]*\}\z|\[edit\]\z))");
    return line.indent == 0 && line.text.contains(prompt);
}

bool isEnd(const SourceLine &line)
{
    return line.indent == 0 && (line.text == u"end" || line.text == u"return" || line.text == u": end");
}

void dropLogin(std::vector<SourceLine> &lines)
{
    static const QRegularExpression heading(
        R"(\A(?:Building configuration|Current configuration|! ?Command: show running-config))");
    const auto config = std::ranges::find_if(lines, isConfig);
    if (config == lines.end())
        return;
    const auto prompt = std::find_if(std::make_reverse_iterator(config), lines.rend(), isPrompt).base();
    const auto start = std::find_if(prompt, config, [](const SourceLine &line) { return line.text.contains(heading); });
    lines.erase(lines.begin(), start == config ? prompt : start);
}

void dropLogout(std::vector<SourceLine> &lines)
{
    static const QRegularExpression logout(R"(\A(?:logout|Connection (?:to \S+ )?closed.*)\z)");
    const auto last = std::find_if(lines.rbegin(), lines.rend(), [](const SourceLine &line) {
                          return !isPrompt(line) && !line.text.contains(logout);
                      }).base();
    if (last != lines.begin() && last != lines.end() && (isPrompt(*last) || isEnd(*std::prev(last))))
        lines.erase(last, lines.end());
    // Other commands may follow the config, unless they change it.
    const auto end = std::ranges::adjacent_find(
        lines, [](const SourceLine &line, const SourceLine &next) { return isEnd(line) && isPrompt(next); });
    if (end != lines.end() &&
        std::none_of(end, lines.end(), [](const SourceLine &line) { return line.text.contains(u"(config"); }))
        lines.erase(std::next(end), lines.end());
}

Error cutShort(const QString &missing)
{
    return {Tr::tr("The config is cut short: it begins as a device prints it, but has no '%1'.").arg(missing)};
}

} // namespace

bool isCommonCommand(const QString &line)
{
    static const QRegularExpression command(
        R"(\A(?:no )?(?:(?:hostname|sysname|interfaces?|vlan|vrf|ip|ipv6|ntp|snmp|snmp-server|logging|log|router|aaa|)"
        R"(set|add|config|spanning-tree|access-list|route-map|feature|frr|banner|transport|neighbor|switchport|)"
        R"(service|username|crypto|tacacs-server|radius-server) \S|enable (?:secret|password)|version \d|)"
        R"(line (?:vty|con|aux)|management (?:api|ssh|telnet)))");
    return line.contains(command) && !isProse(line);
}

void dropSession(std::vector<SourceLine> &lines)
{
    dropLogin(lines);
    dropLogout(lines);
}

Result<> checkHasNoPager(const std::vector<SourceLine> &lines)
{
    static const QRegularExpression pager(R"((?i)\A<?-{2,} ?(?:\(?more\b|\[Q quit))");
    for (const SourceLine &line : lines) {
        if ((line.text.front() == '-' || line.text.front() == '<') && line.text.contains(pager))
            return errorAt(line.number, Tr::tr("This is a pager's prompt, so lines may be missing."));
    }
    return {};
}

Result<> checkExportIsWhole(const std::vector<SourceLine> &lines)
{
    static const QRegularExpression gap(R"((?i)\A#[# ]*(?:error exporting\b|interrupted\z))");
    for (const SourceLine &line : lines) {
        if (line.text.front() == '#' && line.text.contains(gap))
            return errorAt(line.number, Tr::tr("The export is not whole: %1").arg(maskSecrets(line.text).left(200)));
    }
    return {};
}

Result<> checkHoldsOneConfig(const std::vector<SourceLine> &lines)
{
    // Each group is one kind of line that a device prints once, at the start.
    static const QRegularExpression heading(
        R"(\A(?:(Building configuration)|(Current configuration ?:)|(! ?Command: show running-config(?: all)?\z)|)"
        R"((# .* by RouterOS )|(## Last (?:commit|changed): )|((?:ASA V|set v|v)ersion \d+\.\d\S*(?: Bios.*)?\z)))");
    QSet<int> seen;
    QSet<int> beforeConfig;
    for (const SourceLine &line : lines) {
        if (line.indent > 0)
            continue;
        const bool mayBeHeading = QStringView(u"BC!#Av").contains(line.text.front()) || line.text.startsWith(u"set v");
        const int kind = mayBeHeading ? heading.match(line.text).lastCapturedIndex() : -1;
        if (beforeConfig.contains(kind))
            return errorAt(line.number, Tr::tr("A second config begins here. A backup must hold only one."));
        if (kind > 0)
            seen << kind;
        else if (seen.size() > beforeConfig.size() && isConfig(line))
            beforeConfig = seen;
    }
    return {};
}

Result<> checkHasNoComplaint(const ConfigNodes &nodes)
{
    static const QRegularExpression complaint(
        R"(\A(?:% |%[A-Z][a-z]|(?i:(?:error|fatal|ssh|scp|-?(?:ba)?sh|vtysh|exiting|packet_write_wait|client_loop): |)"
        R"(command (?:authorization )?fail|connection (?:to \S+ )?(?:closed|reset|timed out|lost)|permission denied|)"
        R"(read from remote host|timeout, server|traceback \(|syntax error|bad command name|unknown command)))");
    for (const ConfigNode &node : nodes) {
        if (node.line.contains(complaint))
            return errorAt(node.lineNumber,
                           Tr::tr("This is an error message: %1").arg(maskSecrets(node.line).left(200)));
    }
    return {};
}

Result<> checkHoldsConfig(const std::vector<SourceLine> &lines)
{
    if (std::ranges::any_of(lines, isConfig))
        return {};
    // A platform with words of its own still prints many lines, nearly all of which start with a keyword.
    constexpr int fewestCommands = 10;
    // A firewall may save its config as XML or JSON. A refusal in those is short.
    if (std::ssize(lines) > 2 * qsizetype(fewestCommands) &&
        ((lines.front().text.startsWith(u"<?xml") && lines.back().text.startsWith(u"</") && lines.back().indent == 0) ||
         (lines.front().text == u"{" && lines.back().text == u"}" && lines.back().indent == 0)))
        return {};
    const SourceLine *first = nullptr;
    int commands = 0;
    int others = 0;
    for (const SourceLine &line : lines) {
        if (isRemarkOrHeading(line.text) || isEnd(line) || isPrompt(line))
            continue;
        first = first ? first : &line;
        ++(line.text.front().isLower() && !isProse(line.text) ? commands : others);
    }
    if (commands >= fewestCommands && commands >= 4 * others)
        return {};
    if (!first)
        return Error{Tr::tr("The config is empty.")};
    return Error{Tr::tr("The text holds no config. It begins: %1").arg(maskSecrets(first->text).left(200))};
}

Result<> checkReachesEnd(const std::vector<SourceLine> &lines)
{
    struct Frame {
        QRegularExpression beginning;
        /// A line starts with one of these.
        QStringList endings;
    };
    const auto lineOf = [](const QString &pattern) { return QRegularExpression("(?m)^(?:" + pattern + ")$"); };
    static const std::vector<Frame> frames{
        // NX-OS prints no end. Its terminal lines are the last thing that every config has.
        {lineOf("!Command: show running-config(?: all)?"), {"line vty", "line console"}},
        {lineOf(R"(Building configuration\.\.\.|Current configuration : \d+ bytes|! Command: show running-config)"
                R"((?: all| sanitized| \|.*)?|!! IOS XR Configuration.*|!!? Last configuration change at .*|)"
                R"(boot-start-marker|!RANCID-CONTENT-TYPE: (?:cisco|cisco-xr|arista))"),
         {"end"}},
        {lineOf(R"(ASA Version \d.*)"), {": end", "Cryptochecksum:"}},
        {lineOf(R"(!Software Version V\d.*|version [\d.]+, Release .*)"), {"return"}}};
    constexpr int searchedLines = 30;
    QString head;
    int count = 0;
    for (auto line = lines.begin(); line != lines.end() && count < searchedLines; ++line) {
        head += line->text + '\n';
        count += !line->text.startsWith('!');
    }
    const auto frame = std::ranges::find_if(frames, [&](const Frame &one) { return head.contains(one.beginning); });
    const auto ends = [&](const SourceLine &line) {
        return std::ranges::any_of(frame->endings, [&](const QString &ending) {
            return ending == u"end" ? line.text == ending : line.text.startsWith(ending);
        });
    };
    // An end that stands before the last host name is that of an earlier capture.
    const auto named = std::find_if(lines.rbegin(), lines.rend(), [](const SourceLine &line) {
        return line.indent == 0 && (line.text.startsWith(u"hostname ") || line.text.startsWith(u"sysname "));
    });
    if (frame != frames.end() && std::none_of(lines.rbegin(), named, ends))
        return cutShort(frame->endings.front());
    static const QRegularExpression fortiOs = lineOf("#config-version=.*|config (?:system global|vdom)");
    const auto last = std::find_if_not(lines.rbegin(), lines.rend(),
                                       [](const SourceLine &line) { return isRemarkOrHeading(line.text); });
    if (head.contains(fortiOs) && last != lines.rend() && !isEnd(*last))
        return cutShort("end");
    return {};
}

} // namespace labgate::config
