#include "ConfigTree.h"

#include "Settings.h"
#include "config/prediction/Grammar.h"
#include "config/reading/Readers.h"
#include "core/Tr.h"
#include "core/secrets/Masking.h"
#include "core/system/Files.h"

#include <QRegularExpression>

namespace labgate {

using namespace config;
using Kind = ConfigNode::Kind;

namespace {

void print(const ConfigNodes &nodes, int depth, QString &text)
{
    for (const ConfigNode &node : nodes) {
        const bool isPrinted = node.kind != Kind::List;
        if (isPrinted)
            text += QString(depth, ' ') + node.line + '\n';
        print(node.children, depth + isPrinted, text);
    }
}

Result<ConfigNodes> readByGrammar(const QString &text)
{
    QString lines;
    for (const SourceLine &line : sourceLines(text)) {
        if (!isRemarkOrHeading(line.text))
            LABGATE_TRY(checkCommandLine(line, line.indent == 0));
        // FRR reads a file past an `end`, as when the files of several daemons are joined.
        lines += line.text == u"end" ? QString("configure\n") : QString(line.indent, ' ') + line.text + '\n';
    }
    TreeBuilder tree;
    for (const TypedLine &typed : placeTypedLines(lines, ConfigSyntax::Frr)) {
        if (typed.role != TypedLine::Role::Statement && typed.role != TypedLine::Role::Opener)
            continue;
        size_t parent = TreeBuilder::top;
        for (const QString &section : printedContext(typed, ConfigSyntax::Frr))
            parent = tree.enter(parent, section);
        tree.enter(parent, typed.line, typed.role == TypedLine::Role::Opener ? Kind::Section : Kind::Statement);
    }
    return tree.nodes();
}

/// Devices take capitals, but a text in which no line starts as they print it is prose or a message.
Result<ConfigNodes> withCommands(Result<ConfigNodes> nodes, const QString &text)
{
    const auto isCommand = [](const ConfigNode &node) { return node.line.front().isLower(); };
    if (!nodes || nodes->isEmpty() || std::ranges::any_of(*nodes, isCommand))
        return nodes;
    const std::vector<SourceLine> lines = sourceLines(text);
    return noConfigLine(*std::ranges::find_if_not(lines, isRemarkOrHeading, &SourceLine::text));
}

/// A firewall may have no rule, but a router that prints no known line has not shown its config.
bool showsConfig(const ConfigTree &tree)
{
    if (tree.syntax != ConfigSyntax::Frr && tree.syntax != ConfigSyntax::Ios)
        return !tree.nodes.isEmpty() || tree.syntax == ConfigSyntax::Nftables;
    return std::ranges::any_of(tree.nodes,
                               [&](const ConfigNode &node) { return isKnownAtTop(node.line, tree.syntax); });
}

Result<ConfigTree> finished(Result<ConfigNodes> nodes, ConfigSyntax syntax)
{
    LABGATE_TRY(nodes);
    if (syntax == ConfigSyntax::Frr)
        dropEmptyContainers(*nodes, {});
    return ConfigTree{syntax, *std::move(nodes)};
}

} // namespace

std::vector<SourceLine> config::sourceLines(const QString &text)
{
    std::vector<SourceLine> lines;
    int number = 0;
    const QString whole = unixText(text);
    for (const QStringView line : QStringView(whole).split(u'\n')) {
        ++number;
        const auto first = std::ranges::find_if_not(line, [](QChar character) { return character.isSpace(); });
        if (first != line.end())
            lines.push_back({number, int(first - line.begin()), line.trimmed().toString()});
    }
    return lines;
}

Error config::errorAt(int line, const QString &message)
{
    return badInput(Tr::tr("Line %1: %2").arg(QString::number(line), message));
}

Error config::noConfigLine(const SourceLine &line)
{
    return errorAt(line.number, Tr::tr("This is no line of such a config: %1").arg(maskSecrets(line.text).left(80)));
}

Result<> config::checkCommandLine(const SourceLine &line, bool isAtTop)
{
    static const QRegularExpression command(R"(\A(?:[A-Za-z][\w-]*|\d+)(?:\s|\z))");
    static const QRegularExpression brace(R"(\A(?:\}|(?!.*\b(?:description|remark)\s).*\{)\z)");
    const QString &text = line.text;
    const bool isBraced = (text.endsWith('{') || text.endsWith('}')) && text.contains(brace);
    if (text.startsWith('%') || isBraced || (isAtTop && !text.contains(command)))
        return noConfigLine(line);
    return {};
}

QStringList config::quotedWords(const QString &line)
{
    static const QRegularExpression word(R"((?:"(?:[^"\\]++|\\.)*+"|[^\s"]++|")++)");
    QStringList words;
    for (const QRegularExpressionMatch &match : word.globalMatch(line))
        words << match.captured();
    return words;
}

bool config::hasOpenQuote(const QString &line)
{
    bool isOpen = false;
    bool isEscaped = false;
    for (const QChar character : line) {
        isOpen ^= character == '"' && !isEscaped;
        isEscaped = character == '\\' && !isEscaped;
    }
    return isOpen;
}

void config::dropEmptyContainers(ConfigNodes &nodes, const QString &parent)
{
    for (ConfigNode &node : nodes) {
        if (node.kind == Kind::Section && (node.line.startsWith(u"router bgp") || node.line == u"segment-routing"))
            dropEmptyContainers(node.children, node.line);
    }
    nodes.removeIf([&](const ConfigNode &node) {
        return node.kind == Kind::Section && node.children.isEmpty() &&
               settingOf(ConfigSyntax::Frr, parent, node.line).removal.isEmpty();
    });
}

size_t TreeBuilder::add(size_t parent, const QString &line, Kind kind)
{
    m_items[parent].children.push_back(m_items.size());
    m_items.push_back({line, kind, m_lineNumber});
    return m_items.size() - 1;
}

size_t TreeBuilder::enter(size_t parent, const QString &line, Kind kind)
{
    if (const size_t known = m_items[parent].entered.value(line))
        return known;
    const size_t added = add(parent, line, kind);
    m_items[parent].entered.insert(line, added);
    return added;
}

ConfigNodes TreeBuilder::nodes(size_t parent) const
{
    ConfigNodes children;
    children.reserve(qsizetype(m_items[parent].children.size()));
    for (const size_t child : m_items[parent].children) {
        const Item &item = m_items[child];
        const bool holdsLines =
            std::ranges::any_of(item.children, [&](size_t one) { return m_items[one].line != inactiveMark; });
        children.append({item.line, item.kind == Kind::Statement && holdsLines ? Kind::Section : item.kind,
                         nodes(child), item.lineNumber});
    }
    return children;
}

const QStringList &configSyntaxKeys()
{
    static const QStringList keys{"frr", "ios", "junos", "routeros", "nftables"};
    return keys;
}

std::optional<ConfigSyntax> configSyntaxFromKey(const QString &key)
{
    const qsizetype position = configSyntaxKeys().indexOf(key);
    return position < 0 ? std::nullopt : std::optional(ConfigSyntax(position));
}

const ConfigNode *ConfigNode::child(const QString &childLine) const
{
    return findBy(children, childLine, &ConfigNode::line);
}

QString ConfigTree::text() const
{
    QString text;
    print(nodes, 0, text);
    return text;
}

Result<ConfigTree> parseConfig(const QString &text, ConfigSyntax syntax)
{
    switch (syntax) {
    case ConfigSyntax::Frr:
        return finished(withCommands(readByGrammar(text), text), syntax);
    case ConfigSyntax::Ios:
        return finished(withCommands(readIndented(sourceLines(text), syntax), text), syntax);
    case ConfigSyntax::Junos:
        return finished(readJunos(text), syntax);
    case ConfigSyntax::RouterOs:
        return finished(readRouterOs(text), syntax);
    case ConfigSyntax::Nftables:
        break;
    }
    return finished(readNftables(text), syntax);
}

Result<ConfigTree> parseRunningConfig(const QString &text, ConfigSyntax syntax)
{
    static const QRegularExpression restless(R"(\A(frr version|ntp clock-period) )");
    auto tree = LABGATE_GET(syntax == ConfigSyntax::Frr ? finished(readIndented(sourceLines(text), syntax), syntax)
                                                        : parseConfig(text, syntax));
    if (!showsConfig(tree))
        return badInput(Tr::tr("The answer holds no config."));
    tree.nodes.removeIf([](const ConfigNode &node) { return node.line.contains(restless); });
    return tree;
}

Json configNodesToJson(const ConfigNodes &nodes)
{
    JsonArray list;
    for (const ConfigNode &node : nodes) {
        if (node.kind == Kind::Statement && node.children.isEmpty())
            list.push_back(json(node.line));
        else
            list.push_back(JsonArray{json(node.line), int(node.kind), configNodesToJson(node.children)});
    }
    return list;
}

ConfigNodes configNodesFromJson(JsonView stored)
{
    ConfigNodes nodes;
    for (const JsonView item : stored.items()) {
        if (const std::vector<JsonView> parts = item.items(); parts.size() == 3)
            nodes.append({parts[0].text(), Kind(parts[1].integer().value_or(0) & 3), configNodesFromJson(parts[2])});
        else
            nodes.append({item.text()});
    }
    return nodes;
}

} // namespace labgate
