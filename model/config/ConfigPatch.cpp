#include "ConfigPatch.h"

#include "Settings.h"
#include "config/policy/RoutingPolicy.h"
#include "config/prediction/Grammar.h"
#include "config/prediction/Prediction.h"

#include <QRegularExpression>

namespace labgate {
namespace {

using Role = TypedLine::Role;

bool isSection(const ConfigNode &node)
{
    return node.kind == ConfigNode::Kind::Section || !node.children.isEmpty();
}

QStringList rendered(const ConfigNode &node, qsizetype depth)
{
    const QString indent(depth, ' ');
    QStringList lines{indent + node.line};
    for (const ConfigNode &child : node.children)
        lines += rendered(child, depth + 1);
    const QString opener = node.line.section(' ', 0, 0);
    const bool hasOwnExit = opener == u"address-family" || opener == u"vrf" || opener == u"vni";
    return isSection(node) ? lines << indent + (hasOwnExit ? "exit-" + opener : QString("exit")) : lines;
}

/// The entries of a list that has changed get the numbers that FRR gave them, since the change goes by those.
QString withNumberedEntries(const QString &written, const ConfigTree &before, const ConfigTree &after)
{
    const QSet<QString> was = setOf(mapped(before.nodes, &ConfigNode::line));
    const QSet<QString> is = setOf(mapped(after.nodes, &ConfigNode::line));
    QSet<QString> changed;
    for (const QString &line : (was - is) + (is - was))
        changed << config::policyDefinedBy(line);
    static const QRegularExpression number(R"( seq \d+)");
    QHash<QString, QString> numbered;
    for (const QString &line : was) {
        if (line.contains(number) && changed.contains(config::policyDefinedBy(line)))
            numbered.insert(QString(line).remove(number), line);
    }
    return mapped(written.split('\n'), [&](const QString &line) { return numbered.value(line.simplified(), line); })
        .join('\n');
}

class Patch
{
public:
    explicit Patch(const QString &written) : m_texts(written.split('\n'))
    {
        const std::vector<TypedLine> typed = placeTypedLines(written, ConfigSyntax::Frr);
        QStringList open;
        for (qsizetype number = 0; number < m_texts.size() && m_lines.size() < typed.size(); ++number) {
            if (m_texts[number].trimmed().isEmpty())
                continue;
            TypedLine line = typed[m_lines.size()];
            if (line.role != Role::Comment) {
                const QStringList next = line.contextAfter();
                // An exit belongs to the section that it closes.
                if (line.role == Role::Exit && line.line != u"end")
                    line.context = open.mid(0, next.size() + 1);
                open = next;
            }
            m_byPath.insert(printedContext(line, ConfigSyntax::Frr) << withFrrAddresses(line.line), m_lines.size());
            m_lines.push_back({line, number});
        }
    }

    void compare(const ConfigNodes &before, const ConfigNodes &after, const QStringList &context)
    {
        if (context.size() == 1 && context.first().startsWith(u"router bgp"))
            removeNeighbors(before, after, context);
        QHash<QString, const ConfigNode *> gone;
        for (const ConfigNode &node : before)
            gone.insert(node.line, &node);
        ConfigNodes added;
        for (const ConfigNode &node : after) {
            if (const ConfigNode *old = gone.take(node.line))
                compare(old->children, node.children, context + QStringList{node.line});
            else
                added << node;
        }
        // A new value takes the place of the old one.
        QHash<QString, qsizetype> places;
        for (const ConfigNode &node : before) {
            if (const auto number = gone.contains(node.line) ? remove(node, context) : std::nullopt)
                places.insert(keyOf(node, context), *number);
        }
        for (const ConfigNode &node : std::as_const(added)) {
            erase(context + QStringList{config::negated(node.line)});
            if (const auto place = places.constFind(keyOf(node, context));
                place != places.constEnd() && !isSection(node))
                m_inserted[*place][{-context.size(), false}]
                    << m_texts[*place].left(m_texts[*place].indexOf(m_texts[*place].trimmed())) + node.line;
            else
                add(node, context);
        }
    }

    QString text() const
    {
        QStringList lines;
        // A VRF that is left open would take a route which follows it for its own.
        bool isInVrf = false;
        const auto write = [&](const QString &line, bool isOutermost) {
            if (isInVrf && isOutermost)
                lines << "exit-vrf";
            const QString words = line.trimmed();
            if (isOutermost || words.startsWith(u"exit") || words == u"end")
                isInVrf = isOutermost && words.startsWith(u"vrf ");
            lines << line;
        };
        auto placed = m_lines.begin();
        for (qsizetype number = -1; number < m_texts.size(); ++number) {
            const Line *line = placed != m_lines.end() && placed->number == number ? &*placed++ : nullptr;
            if (number >= 0 && !m_erased.contains(number))
                write(m_texts[number], line && line->context.isEmpty() && line->line != u"end" &&
                                           (line->role == Role::Statement || line->role == Role::Opener));
            for (const QStringList &group : m_inserted.value(number)) {
                for (const QString &added : group)
                    write(added, !added.startsWith(' ') && !added.startsWith(u"exit"));
            }
        }
        return lines.join('\n');
    }

private:
    struct Line : TypedLine {
        qsizetype number = 0;

        bool isIn(const QStringList &section) const { return context.mid(0, section.size()) == section; }
        bool opens(const QStringList &section) const { return role == Role::Opener && contextAfter() == section; }
    };

    static QString keyOf(const ConfigNode &node, const QStringList &context)
    {
        return config::settingOf(ConfigSyntax::Frr, context.value(context.size() - 1), node.line).key;
    }

    /// Returns the number of the last line that said this.
    std::optional<qsizetype> erase(const QStringList &path)
    {
        std::optional<qsizetype> last;
        for (const size_t position : m_byPath.values(path)) {
            m_erased << m_lines[position].number;
            last = std::max(last.value_or(0), m_lines[position].number);
        }
        return last;
    }

    bool isOfGoneNeighbor(const QString &line, const QStringList &context) const
    {
        return m_goneNeighbors.contains({context.value(0), config::neighborOf(line)});
    }

    /// A neighbour that goes takes all its lines with it, also the defaults that FRR does not print.
    void removeNeighbors(const ConfigNodes &before, const ConfigNodes &after, const QStringList &context)
    {
        const auto neighborsIn = [](const ConfigNodes &nodes) {
            return mapped<QSet<QString>>(nodes, [](const ConfigNode &node) { return config::neighborOf(node.line); });
        };
        for (const QString &neighbor : neighborsIn(before) - neighborsIn(after) - QSet{QString()})
            m_goneNeighbors << std::pair(context.first(), neighbor);
        for (const Line &line : m_lines) {
            if (isOfGoneNeighbor(line.line, line.context))
                m_erased << line.number;
        }
    }

    std::optional<qsizetype> remove(const ConfigNode &node, const QStringList &context)
    {
        const QStringList path = context + QStringList{node.line};
        const auto number = erase(path);
        // The line is a default, or is written in a form that is not known here.
        if (!number && !isSection(node) && !isOfGoneNeighbor(node.line, context))
            add({config::negated(node.line)}, context);
        if (!isSection(node))
            return number;
        for (const Line &line : m_lines) {
            if (line.role != Role::Comment && (line.isIn(path) || printedContext(line, ConfigSyntax::Frr) == path))
                m_erased << line.number;
        }
        return {};
    }

    void add(const ConfigNode &node, const QStringList &context)
    {
        const auto opener = std::ranges::find_if(m_lines, [&](const Line &line) { return line.opens(context); });
        if (!context.isEmpty() && opener == m_lines.end())
            return add({context.last(), ConfigNode::Kind::Section, {node}}, context.first(context.size() - 1));
        const QString kind = node.line.section(' ', 0, 1);
        qsizetype last = context.isEmpty() ? -1 : opener->number;
        qsizetype lastDirect = last;
        std::optional<qsizetype> lastAlike;
        bool hasNested = false;
        for (auto line = context.isEmpty() ? m_lines.begin() : opener + 1; line != m_lines.end(); ++line) {
            if (line->role == Role::Comment)
                continue;
            const bool isDirect = line->context == context;
            if (!line->isIn(context) || line->line == u"end" ||
                (isDirect && line->role == Role::Exit && !context.isEmpty()))
                break;
            last = line->number;
            hasNested |= line->role == Role::Opener;
            lastDirect = hasNested ? lastDirect : last;
            if (isDirect && line->role == Role::Statement && line->line.section(' ', 0, 1) == kind)
                lastAlike = last;
        }
        // A neighbour must be declared before the address families that name it.
        const qsizetype place = isSection(node) ? last : lastAlike.value_or(context.isEmpty() ? last : lastDirect);
        m_inserted[place][{-context.size(), isSection(node)}] += rendered(node, context.size());
    }

    const QStringList m_texts;
    std::vector<Line> m_lines;
    QMultiHash<QStringList, size_t> m_byPath;
    QSet<qsizetype> m_erased;
    /// Each as its router's line and its own name.
    QSet<std::pair<QString, QString>> m_goneNeighbors;
    /// New lines, by the number of the line that they follow. The deepest come first, and statements before sections.
    QHash<qsizetype, QMap<std::pair<qsizetype, bool>, QStringList>> m_inserted;
};

} // namespace

QString withChangesOf(const QString &written, const ConfigTree &before, const ConfigTree &after)
{
    const bool hasCrLf = written.contains(u"\r\n");
    const qsizetype mark = written.startsWith(QChar::ByteOrderMark) ? 1 : 0;
    Patch patch(withNumberedEntries(written.mid(mark).remove('\r'), before, after));
    patch.compare(before.nodes, after.nodes, {});
    QString text = patch.text();
    return written.left(mark) + (hasCrLf ? text.replace('\n', "\r\n") : text);
}

} // namespace labgate
