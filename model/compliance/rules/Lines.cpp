#include "Lines.h"

namespace labgate::compliance {
namespace {

using Spellings = std::vector<Lines::Spelling>;
using Form = Lines::Spelling::Form;

Spellings junosSpellings(const ConfigNode &node, const SavedConfig &config, const QStringList &path)
{
    const QByteArray own = node.line.toUtf8() + (node.kind == ConfigNode::Kind::Section ? " {" : ";");
    Spellings spellings{{own, Form::Punctuated}};
    for (int depth = 0; depth + 1 < path.size(); ++depth)
        spellings.push_back({path.mid(depth).join(' ').toUtf8(), Form::Path, depth});
    QStringList whole = junosSetLines(path.join(' '));
    for (int depth = 0; node.line.contains(u" [ ") && depth < path.size(); ++depth) {
        for (const QString &line : junosSetLines(path.mid(depth).join(' ')))
            spellings.push_back({line.section(' ', 1).toUtf8(), Form::Path, depth});
    }
    if (node.line.contains(u" [ "))
        spellings.push_back({"set " + path.join(' ').toUtf8(), Form::Listed});
    // An inherited statement has the number of the line that defines it.
    if (const QString written = config.setLines.value(node.lineNumber);
        node.kind == ConfigNode::Kind::Statement && !written.isEmpty() &&
        written.startsWith(u"set groups ") == (path.front() == u"groups"))
        whole << written;
    for (const QString &line : std::as_const(whole))
        spellings.push_back({line.toUtf8(), Form::Whole});
    if (isSwitchedOff(node, config.syntax)) {
        spellings.push_back({"inactive: " + own, Form::Punctuated});
        spellings.push_back({"inactive: " + node.line.toUtf8()});
        spellings.push_back({"deactivate " + path.join(' ').toUtf8()});
    }
    return spellings;
}

/// Version 7 also takes a menu with slashes.
Spellings routerOsSpellings(const QStringList &path)
{
    const QByteArray menu = path.front().toUtf8();
    const QByteArray slashed = QByteArray(menu).replace(' ', '/');
    if (path.size() == 1)
        return {{slashed, Form::Punctuated}};
    const QByteArray item = ' ' + path.back().toUtf8();
    return {{menu + item, Form::Whole}, {slashed + item, Form::Whole}, {slashed + '/' + item.mid(1), Form::Whole}};
}

/// The tree leaves typographic quotes within a quoted value, where a rule has plain ones.
QByteArray wordsOf(const QString &line)
{
    if (!line.contains('"'))
        return line.toUtf8();
    return plainTextInQuotes(line).simplified().toUtf8();
}

} // namespace

Lines::Lines(const SavedConfig &config)
    : m_syntax(config.syntax), m_nesting(config.nesting), m_isInSetForm(!config.setLines.isEmpty())
{
    add(config.nodes, config, {}, false);
}

void Lines::add(const ConfigNodes &nodes, const SavedConfig &config, const QStringList &parents, bool isSwitchedOff)
{
    const bool isJunos = config.syntax == ConfigSyntax::Junos;
    // A path holds the secret of a statement above it, such as an SNMP community.
    const bool isUnderRedaction = isJunos && redactionIn(parents.join(' ')).has_value();
    const size_t first = m_lines.size();
    for (const ConfigNode &node : nodes) {
        if (isJunos && node.line == inactiveMark)
            continue;
        const size_t position = m_lines.size();
        Line line{.words = wordsOf(node.line),
                  .number = node.lineNumber,
                  .depth = int(parents.size()),
                  .isSwitchedOff = isSwitchedOff || labgate::isSwitchedOff(node, config.syntax),
                  .isRedacted = isUnderRedaction || redactionIn(node.line).has_value(),
                  .isDefinition = config.areGroupsApplied && parents.value(0, node.line) == u"groups"};
        line.isUndecided = !line.isDefinition && node.children.isEmpty() && !config.undecided.isEmpty() &&
                           config.undecided.contains(node.lineNumber, node.line.section(' ', 0, 0));
        if (isJunos)
            line.otherSpellings = junosSpellings(node, config, parents + QStringList{node.line});
        else if (config.syntax == ConfigSyntax::RouterOs)
            line.otherSpellings = routerOsSpellings(parents + QStringList{node.line});
        else if (config.syntax == ConfigSyntax::Frr && node.line.startsWith(u"ospf ") &&
                 parents.value(0).startsWith(u"interface "))
            line.otherSpellings = {{"ip " + line.words, Form::Punctuated}};
        else if (!config.syntax && (node.line.endsWith(';') || node.line.endsWith(u" {")))
            line.otherSpellings = {{line.words.chopped(1).trimmed(), Form::Punctuated}};
        m_lines.push_back(std::move(line));
        if (node.kind != ConfigNode::Kind::Text && !node.children.isEmpty())
            add(node.children, config, parents + QStringList{node.line}, m_lines[position].isSwitchedOff);
        m_lines[position].descendants = m_lines.size() - position - 1;
    }
    if (isJunos)
        gatherLists(first);
}

void Lines::gatherLists(size_t first)
{
    QHash<QByteArray, size_t> starts;
    for (size_t i = first; i < m_lines.size(); i += 1 + m_lines[i].descendants) {
        const Line &line = m_lines[i];
        if (line.descendants > 0 || line.isSwitchedOff || line.words.endsWith(']') || line.words.endsWith('"'))
            continue;
        const qsizetype value = line.words.lastIndexOf(' ') + 1;
        const QByteArray keyword = line.words.first(value);
        if (!starts.contains(keyword))
            starts[keyword] = i;
        QByteArray &list = m_lines[starts[keyword]].list;
        if (list.isEmpty())
            list = "[ ]";
        list.insert(list.size() - 1, line.words.mid(value) + ' ');
    }
}

} // namespace labgate::compliance
