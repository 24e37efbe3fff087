#include "YamlNode.h"

#include "core/Limits.h"
#include "core/Tr.h"

#include <QHash>

#include <yaml.h>

#include <algorithm>

namespace labgate {
namespace {

using Style = YamlNode::Style;

constexpr qint64 expandedCharacters = 4 * limits::fileBytes;

/// What it would cost to expand the aliases in a node.
struct Size {
    qint64 nodes = 1;
    qint64 characters = 0;

    void operator+=(const Size &more)
    {
        nodes += more.nodes;
        characters += more.characters;
    }
};

struct Built {
    YamlNode node;
    Size size;
    int depth = 0;
};

struct OpenCollection {
    bool isMap;
    Style style;
    SourceSpan span;
    QByteArray anchor;
    std::vector<YamlNode> children;
    Size size;
    int depth = 1;
};

/// The entries of one mapping. Most have so few that an index would cost more than it saves.
class Entries
{
public:
    explicit Entries(size_t expected) { m_entries.reserve(expected); }

    /// 0 for a new key.
    int lineOf(const QString &key)
    {
        constexpr size_t few = 12;
        if (m_entries.size() <= few) {
            const auto found =
                std::ranges::find_if(m_entries, [&](const auto &each) { return each.key.text() == key; });
            return found == m_entries.end() ? 0 : found->key.span().line;
        }
        for (const YamlEntry &entry : std::span(m_entries).subspan(size_t(m_lines.size())))
            m_lines.insert(entry.key.text(), entry.key.span().line);
        return m_lines.value(key);
    }

    void add(YamlEntry entry) { m_entries.push_back(std::move(entry)); }
    std::vector<YamlEntry> take() { return std::move(m_entries); }

private:
    std::vector<YamlEntry> m_entries;
    QHash<QString, int> m_lines;
};

QByteArray bytesOf(const yaml_char_t *text)
{
    return {reinterpret_cast<const char *>(text)};
}

Style styleOf(const yaml_event_t &event)
{
    switch (event.data.scalar.style) {
    case YAML_PLAIN_SCALAR_STYLE:
        return bytesOf(event.data.scalar.tag) == YAML_STR_TAG ? Style::DoubleQuoted : Style::Plain;
    case YAML_SINGLE_QUOTED_SCALAR_STYLE:
        return Style::SingleQuoted;
    case YAML_DOUBLE_QUOTED_SCALAR_STYLE:
        return Style::DoubleQuoted;
    default:
        return Style::BlockScalar;
    }
}

/// Turns libyaml's events into a tree.
class TreeBuilder
{
public:
    TreeBuilder(const QString &text, Diagnostics &problems)
        : m_text(text), m_bytes(text.toUtf8()), m_skipped(text.startsWith(QChar::ByteOrderMark) ? 1 : 0),
          m_problems(problems)
    {
        for (qsizetype i = m_skipped; i < text.size(); ++i) {
            if (text[i].isHighSurrogate())
                m_wideCharacters.push_back(size_t(i - m_skipped) - m_wideCharacters.size());
        }
    }

    YamlNode build()
    {
        if (!fitsByCount() || !forEachEvent([this](const yaml_event_t &event) { return take(event); }))
            return {};
        return m_root.exists() ? m_root : YamlNode::scalar({}, Style::Plain, {0, 0, 1, 1});
    }

private:
    /// False after a syntax error, or as soon as `visit` is.
    bool forEachEvent(const auto &visit)
    {
        yaml_parser_t parser;
        yaml_parser_initialize(&parser);
        const auto freeParser = qScopeGuard([&] { yaml_parser_delete(&parser); });
        yaml_parser_set_input_string(&parser, reinterpret_cast<const unsigned char *>(m_bytes.constData()),
                                     size_t(m_bytes.size()));
        for (;;) {
            yaml_event_t event;
            if (!yaml_parser_parse(&parser, &event)) {
                reportSyntaxError(parser);
                return false;
            }
            const auto freeEvent = qScopeGuard([&] { yaml_event_delete(&event); });
            if (event.type == YAML_STREAM_END_EVENT)
                return true;
            if (!visit(event))
                return false;
        }
    }

    /// Text that looks too large is counted first, which takes half the time of building it and no memory.
    bool fitsByCount()
    {
        if (m_bytes.count(',') + m_bytes.count('\n') + 2 * m_bytes.count(':') < limits::yamlNodes)
            return true;
        Size size{0};
        int depth = 0;
        return forEachEvent([&](const yaml_event_t &event) {
            const bool opens = event.type == YAML_SEQUENCE_START_EVENT || event.type == YAML_MAPPING_START_EVENT;
            const bool closes = event.type == YAML_SEQUENCE_END_EVENT || event.type == YAML_MAPPING_END_EVENT;
            depth += int(opens) - int(closes);
            size.nodes += int(opens || event.type == YAML_SCALAR_EVENT || event.type == YAML_ALIAS_EVENT);
            const SourceSpan span = spanOf(event.start_mark, event.end_mark);
            return fits(span, size) && fitsNesting(span, depth);
        });
    }

    /// libyaml counts code points after the byte order mark; QString counts UTF-16 units.
    int offsetOf(const yaml_mark_t &mark) const
    {
        const auto wideBefore = std::ranges::lower_bound(m_wideCharacters, mark.index) - m_wideCharacters.begin();
        return int(std::min(m_text.size(), m_skipped + qsizetype(mark.index) + wideBefore));
    }

    SourceSpan spanOf(const yaml_mark_t &begin, const yaml_mark_t &end) const
    {
        return {offsetOf(begin), offsetOf(end), int(begin.line) + 1, int(begin.column) + 1};
    }

    bool refuse(const SourceSpan &span, const QString &message)
    {
        m_problems.error(span, message);
        return false;
    }

    /// Pasting from a web page brings these in. The parser notices only a line or two later. 0 if there is none.
    int lineWithNoBreakSpace(int offset) const
    {
        const qsizetype found = m_text.lastIndexOf(QChar::Nbsp, offset);
        if (found < 0 || QStringView(m_text).mid(found, offset - found).count(u'\n') > 2)
            return 0;
        return int(QStringView(m_text).left(found).count(u'\n')) + 1;
    }

    void reportSyntaxError(const yaml_parser_t &parser)
    {
        SourceSpan span = spanOf(parser.problem_mark, parser.problem_mark);
        if (parser.error == YAML_READER_ERROR) {
            const QString before = QString::fromUtf8(m_bytes.left(qsizetype(parser.problem_offset)));
            const int offset = int(before.size() + m_skipped);
            span = {offset, offset, int(before.count('\n')) + 1, int(before.size() - before.lastIndexOf('\n'))};
        }
        QString cause = QString::fromUtf8(parser.problem);
        if (QStringView(m_text).mid(span.begin).startsWith(u'\t'))
            cause = Tr::tr("a tab stands where YAML allows only spaces");
        else if (const int line = lineWithNoBreakSpace(span.begin))
            cause = Tr::tr("line %1 has a no-break space, which YAML does not count as a space").arg(line);
        else if (parser.context && parser.context_mark.line != parser.problem_mark.line)
            cause = Tr::tr("%1 %2 that starts in line %3")
                        .arg(cause, QString::fromUtf8(parser.context), QString::number(parser.context_mark.line + 1));
        refuse(span, Tr::tr("Not valid YAML: %1.").arg(cause));
    }

    bool take(const yaml_event_t &event)
    {
        const SourceSpan span = spanOf(event.start_mark, event.end_mark);
        switch (event.type) {
        case YAML_SCALAR_EVENT: {
            const auto &scalar = event.data.scalar;
            QString text = QString::fromUtf8(reinterpret_cast<const char *>(scalar.value), qsizetype(scalar.length));
            const Size size{1, text.size()};
            return add({YamlNode::scalar(std::move(text), styleOf(event), span), size}, bytesOf(scalar.anchor), size);
        }
        case YAML_ALIAS_EVENT: {
            const QByteArray name = bytesOf(event.data.alias.anchor);
            const auto target = m_anchors.constFind(name);
            if (target == m_anchors.constEnd())
                return refuse(span, Tr::tr("No anchor '&%1' ends before this alias.").arg(QString::fromUtf8(name)));
            return add({target->node.aliasAt(span), target->size, target->depth}, {}, target->size);
        }
        case YAML_SEQUENCE_START_EVENT:
            return open({false,
                         event.data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE ? Style::Flow : Style::Block, span,
                         bytesOf(event.data.sequence_start.anchor)});
        case YAML_MAPPING_START_EVENT:
            return open({true, event.data.mapping_start.style == YAML_FLOW_MAPPING_STYLE ? Style::Flow : Style::Block,
                         span, bytesOf(event.data.mapping_start.anchor)});
        case YAML_SEQUENCE_END_EVENT:
        case YAML_MAPPING_END_EVENT:
            return close(span);
        default:
            return true;
        }
    }

    bool fits(const SourceSpan &span, const Size &size)
    {
        if (size.nodes > limits::yamlNodes)
            return refuse(span,
                          Tr::tr("The file holds more than the limit of %L1 values, counting what aliases repeat.")
                              .arg(limits::yamlNodes));
        return size.characters <= expandedCharacters ||
               refuse(span, Tr::tr("The file holds more than the limit of %1 MB of text, counting what aliases repeat.")
                                .arg(expandedCharacters / limits::megabyte));
    }

    bool fitsNesting(const SourceSpan &span, int depth)
    {
        return int(m_open.size()) + depth <= limits::nesting ||
               refuse(span, Tr::tr("Nesting is deeper than the limit of %1 levels.").arg(limits::nesting));
    }

    bool open(OpenCollection collection)
    {
        if (collection.isMap)
            collection.children.reserve(8);
        m_open.push_back(std::move(collection));
        return fitsNesting(m_open.back().span, 0);
    }

    bool close(const SourceSpan &closing)
    {
        OpenCollection done = std::move(m_open.back());
        m_open.pop_back();
        // A block's end event stands at the next token, past any comments.
        const bool bracketed = closing.end > closing.begin || done.children.empty();
        done.span.end = bracketed ? closing.end : done.children.back().span().end;
        YamlNode node = done.isMap ? YamlNode::map(entriesOf(done.children), done.span, done.style)
                                   : YamlNode::list(std::move(done.children), done.span, done.style);
        return add({std::move(node), done.size, done.depth}, done.anchor, {});
    }

    bool add(Built built, const QByteArray &anchor, const Size &growth)
    {
        const SourceSpan span = built.node.span();
        m_total += growth;
        if (!fits(span, m_total) || !fitsNesting(span, built.depth))
            return false;
        if (!anchor.isEmpty())
            m_anchors.insert(anchor, built);
        if (m_open.empty()) {
            if (!m_root.isNull())
                return built.node.isNull() || refuse(span, Tr::tr("A second YAML document starts here; use one."));
            m_root = std::move(built.node);
            return true;
        }
        OpenCollection &parent = m_open.back();
        parent.size += built.size;
        parent.depth = std::max(parent.depth, built.depth + 1);
        parent.children.push_back(std::move(built.node));
        return true;
    }

    std::vector<YamlEntry> entriesOf(std::vector<YamlNode> &children)
    {
        Entries entries(children.size() / 2);
        std::vector<YamlNode> merges;
        for (size_t i = 0; i + 1 < children.size(); i += 2) {
            YamlNode &key = children[i];
            YamlNode &value = children[i + 1];
            if (!key.isScalar()) {
                refuse(key.span(), Tr::tr("A key must be text, not a list or mapping."));
            } else if (key.text() == u"<<" && key.style() == Style::Plain) {
                const std::span<const YamlNode> sources = value.isList() ? value.items() : std::span(&value, 1);
                merges.insert(merges.end(), sources.begin(), sources.end());
            } else if (const int line = entries.lineOf(key.text())) {
                refuse(key.span(),
                       Tr::tr("The key '%1' is already given in line %2.").arg(key.text(), QString::number(line)));
            } else {
                entries.add({std::move(key), std::move(value)});
            }
        }
        for (const YamlNode &source : merges) {
            if (!source.isMap())
                refuse(source.span(), Tr::tr("'<<' can merge only mappings."));
            for (const YamlEntry &entry : source.entries()) {
                if (!entries.lineOf(entry.key.text()))
                    entries.add({entry.key, entry.value, true});
            }
        }
        return entries.take();
    }

    const QString &m_text;
    const QByteArray m_bytes;
    const qsizetype m_skipped;
    Diagnostics &m_problems;
    std::vector<size_t> m_wideCharacters;
    std::vector<OpenCollection> m_open;
    QHash<QByteArray, Built> m_anchors;
    Size m_total{0};
    YamlNode m_root;
};

} // namespace

YamlNode parseYaml(const QString &text, Diagnostics &problems)
{
    return TreeBuilder(text, problems).build();
}

} // namespace labgate
