
#include "YamlDraft.h"
#include "YamlImitator.h"
#include "YamlNode.h"
#include "YamlSplices.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace labgate {
namespace {

using Fate = WrittenPart::Fate;
using Style = YamlNode::Style;

/// The tree in which `<<` is a key like any other, so that every part has its place in the text.
YamlNode treeAsWritten(const QString &text, const YamlNode &root)
{
    static const QRegularExpression mergeKey(R"(<<(?= *:))");
    if (!text.contains(u"<<"))
        return root;
    Diagnostics alreadyReported;
    return parseYaml(QString(text).replace(mergeKey, "<>"), alreadyReported);
}

/// Marks a longest run of values that rises. Negative values are never part of it.
std::vector<bool> longestRise(const std::vector<int> &values)
{
    std::vector<int> ends;
    std::vector<int> previous(values.size(), -1);
    for (size_t i = 0; i < values.size(); ++i) {
        if (values[i] < 0)
            continue;
        const auto place = std::ranges::lower_bound(ends, values[i], {}, [&](int end) { return values[size_t(end)]; });
        previous[i] = place == ends.begin() ? -1 : *(place - 1);
        if (place == ends.end())
            ends.push_back(int(i));
        else
            *place = int(i);
    }
    std::vector<bool> marks(values.size(), false);
    for (int i = ends.empty() ? -1 : ends.back(); i >= 0; i = previous[size_t(i)])
        marks[size_t(i)] = true;
    return marks;
}

/// Where a value stands.
struct Slot {
    enum class Kind { Root, AfterKey, AfterDash, InBrackets };

    Kind kind = Kind::Root;
    /// The key or dash begins at `begin`.
    int begin = 0;
    int indicatorEnd = 0;
};

class Rewriter
{
public:
    Rewriter(const QString &text, const YamlNode &root, const RewriteOptions &options)
        : m_source(text), m_root(root), m_written(treeAsWritten(text, root)), m_options(options),
          m_imitator(m_source, m_written, options.isCautious ? YamlImitator::Lines::One : YamlImitator::Lines::Many),
          m_splices(m_source)
    {
    }

    QString rewritten(const YamlNode &draft)
    {
        rewrite(m_written, m_root, draft, {});
        m_dropped = m_splices.dropped();
        rescueAnchors(m_written);
        return m_splices.result();
    }

private:
    bool isMergeKey(const YamlNode &key) const { return m_source.between(key.span().begin, key.span().end) == u"<<"; }

    /// `written` and `actual` are the same node without and with its merges.
    void rewrite(const YamlNode &written, const YamlNode &actual, const YamlNode &draft, const Slot &slot)
    {
        if (sameMeaning(actual, draft) || (written.isAlias() && m_options.sparesAliases))
            return;
        const bool hasParts = !written.items().empty() || !written.entries().empty();
        // The mapping in `[a: b]` has no braces that a second key could go into.
        const bool isBare =
            written.isMap() && written.style() == Style::Flow && m_source.at(m_source.contentBegin(written)) != '{';
        if (written.isAlias() || written.type() != draft.type() || !hasParts || isBare)
            replace(written, draft, slot);
        else if (written.isList())
            rewriteList(written, actual, draft, slot);
        else
            rewriteMap(written, actual, draft, slot);
    }

    void replace(const YamlNode &written, const YamlNode &draft, const Slot &slot)
    {
        const int begin = written.span().begin;
        const int end = m_source.contentEnd(written);
        if (slot.kind == Slot::Kind::Root) {
            replaceRoot(begin, end, draft);
            return;
        }
        // An anchor on a scalar stays where it is: the aliases may be meant to follow.
        const QString anchor = written.isScalar() && draft.isScalar() ? m_source.anchorOf(written) : QString();
        const bool keepsAnchor = !anchor.isEmpty() && m_source.at(begin) == '&';
        const int indicatorEnd = keepsAnchor ? begin + 1 + int(anchor.size()) : slot.indicatorEnd;
        const int from = keepsAnchor ? std::min(m_source.nextToken(indicatorEnd), end) : begin;

        if (slot.kind == Slot::Kind::InBrackets) {
            const bool lacksColon = slot.begin < slot.indicatorEnd && m_source.at(slot.indicatorEnd - 1) != ':';
            if (from == end)
                m_splices.insert(indicatorEnd, (lacksColon ? ": " : QString(' ')) + m_imitator.flow(draft));
            else
                m_splices.replace(from, end, m_imitator.flow(draft, written));
            return;
        }

        const int column = m_source.column(slot.begin);
        const bool isLiteral = written.style() == Style::BlockScalar && !written.isAlias();
        const int ownEnd = isLiteral ? endBeforeComments(written, draft) : end;
        QString text = slot.kind == Slot::Kind::AfterKey ? m_imitator.afterKey(draft, written, column)
                                                         : m_imitator.afterDash(draft, written, column);
        // A `|` text would take in the comments around it.
        const bool followsComment = m_source.previousLineEnd(from) > m_source.lineEnd(indicatorEnd);
        if (ownEnd < end || (draft.isScalar() && followsComment))
            text = ' ' + m_imitator.flow(draft);
        const QString head = text.section('\n', 0, 0);
        const int lineEnd = m_source.lineEnd(ownEnd);
        if (isLiteral) {
            int headerEnd = m_source.contentBegin(written);
            while (headerEnd < end && !m_source.at(headerEnd).isSpace())
                ++headerEnd;
            m_splices.replace(indicatorEnd, headerEnd, head);
            m_splices.replace(m_source.lineEnd(headerEnd), lineEnd);
        } else if (from < end && head == text && written.isScalar()) {
            m_splices.replace(from, end, head.trimmed());
        } else if (from > m_source.lineEnd(indicatorEnd)) {
            m_splices.insert(indicatorEnd, head);
            m_splices.replace(m_source.previousLineEnd(from), lineEnd);
        } else {
            m_splices.replace(indicatorEnd, end, head);
        }
        // Further lines go below a comment that ends the line.
        m_splices.insert(lineEnd, text.mid(head.size()));
    }

    /// An earlier pass may have left indented comments right below a `|` text, which then reads them as its own.
    int endBeforeComments(const YamlNode &literal, const YamlNode &draft) const
    {
        int end = m_source.contentEnd(literal);
        const QString surplus = literal.text().mid(draft.text().size()).trimmed();
        if (m_options.sparesAliases || !literal.text().startsWith(draft.text()) || !surplus.startsWith('#'))
            return end;
        for (qsizetype lines = surplus.count('\n') + 1; lines > 0; --lines)
            end = m_source.previousLineEnd(end);
        return end;
    }

    void replaceRoot(int begin, int end, const YamlNode &draft)
    {
        const bool hasParts = !draft.items().empty() || !draft.entries().empty();
        const QString text =
            hasParts && !m_options.isCautious ? m_imitator.block(draft, {}, 0) : m_imitator.flow(draft);
        if (begin < end)
            m_splices.replace(begin, end, text);
        else
            m_splices.insert(m_source.size(), (m_source.startsLine(m_source.size()) ? QString() : "\n") + text + '\n');
    }

    void rewriteList(const YamlNode &written, const YamlNode &actual, const YamlNode &draft, const Slot &slot)
    {
        const bool isBlock = written.style() == Style::Block;
        const auto items = written.items();
        std::vector<WrittenPart> parts;
        QHash<int, int> itemAt;
        for (const YamlNode &item : items) {
            int begin = item.span().begin;
            if (isBlock)
                begin = parts.empty() ? m_source.contentBegin(written) : m_source.nextToken(parts.back().end);
            itemAt.insert(item.span().begin, int(parts.size()));
            parts.push_back({begin, m_source.contentEnd(item), isBlock ? begin + 1 : begin});
        }

        std::vector<int> origins;
        for (const YamlNode &item : draft.items())
            origins.push_back(item.span().line > 0 ? itemAt.value(item.span().begin, -1) : -1);
        const std::vector<bool> stays = longestRise(origins);

        const int column = isBlock ? m_source.column(parts.front().begin) : 0;
        // Where the items differ in style, a block is the one that stays readable as it grows.
        const auto block = std::find_if(items.rbegin(), items.rend(),
                                        [](const YamlNode &item) { return item.style() == Style::Block; });
        const YamlNode &example = block == items.rend() ? items.back() : *block;
        QStringList added;
        for (size_t i = 0; i < origins.size(); ++i) {
            const YamlNode &item = draft.items()[i];
            const auto origin = size_t(origins[i]);
            if (stays[i]) {
                WrittenPart &part = parts[origin];
                part.fate = Fate::Stays;
                part.preceding = std::exchange(added, {});
                rewrite(items[origin], actual.items()[origin], item,
                        {isBlock ? Slot::Kind::AfterDash : Slot::Kind::InBrackets, part.begin, part.indicatorEnd});
            } else if (origins[i] >= 0 && !m_options.isCautious) {
                WrittenPart &part = parts[origin];
                part.fate = Fate::Moves;
                added << (isBlock ? m_splices.blockText(part)
                                  : m_source.between(part.begin, part.end).toString().remove('\r'));
            } else {
                added << (isBlock ? '-' + m_imitator.afterDash(item, example, column) : m_imitator.flow(item, example));
            }
        }
        rearrange(written, draft, parts, added, slot);
    }

    void rewriteMap(const YamlNode &written, const YamlNode &actual, const YamlNode &draft, const Slot &slot)
    {
        const bool isBlock = written.style() == Style::Block;
        const YamlIndex actualEntries(actual);
        const YamlIndex draftEntries(draft);
        // A key cannot be taken out of a merge, so then the merge gives way to the keys that stay.
        const bool dissolvesMerge =
            !m_options.sparesAliases && std::ranges::any_of(actual.entries(), [&](const YamlEntry &entry) {
                return entry.merged && !draftEntries.find(entry.key.text());
            });
        QHash<int, const YamlEntry *> unplaced;
        for (const YamlEntry &entry : draft.entries()) {
            if (entry.key.span().line > 0)
                unplaced.insert(entry.key.span().begin, &entry);
        }

        QSet<const YamlEntry *> placed;
        std::vector<WrittenPart> parts;
        for (const auto &[key, value, merged] : written.entries()) {
            const int colon = m_source.nextToken(key.span().end);
            const int indicatorEnd = m_source.at(colon) == ':' ? colon + 1 : key.span().end;
            const bool isEmpty = value.span().begin == value.span().end;
            parts.push_back({key.span().begin, isEmpty ? indicatorEnd : m_source.contentEnd(value), indicatorEnd});
            const YamlEntry *wanted = unplaced.value(key.span().begin);
            const YamlEntry *present = actualEntries.find(key.text());
            if (isMergeKey(key) ? !dissolvesMerge : wanted && present)
                parts.back().fate = Fate::Stays;
            if (!wanted || !present)
                continue;
            placed.insert(wanted);
            if (wanted->key.text() != key.text())
                m_splices.replace(key.span().begin, key.span().end, YamlImitator::key(wanted->key, key));
            rewrite(value, present->value, wanted->value,
                    {isBlock ? Slot::Kind::AfterKey : Slot::Kind::InBrackets, key.span().begin, indicatorEnd});
        }

        const int column = isBlock ? m_source.column(parts.front().begin) : 0;
        QStringList added;
        for (const YamlEntry &entry : draft.entries()) {
            const YamlEntry *present = actualEntries.find(entry.key.text());
            const bool isInherited = present && present->merged && !dissolvesMerge &&
                                     (m_options.sparesAliases || sameMeaning(present->value, entry.value));
            if (placed.contains(&entry) || isInherited)
                continue;
            const YamlNode example = present ? present->value : YamlNode();
            added << YamlImitator::key(entry.key, written.entries().back().key) + ':' +
                         (isBlock ? m_imitator.afterKey(entry.value, example, column)
                                  : ' ' + m_imitator.flow(entry.value, example));
        }
        rearrange(written, draft, parts, added, slot);
    }

    void rearrange(const YamlNode &written, const YamlNode &draft, const std::vector<WrittenPart> &parts,
                   const QStringList &appended, const Slot &slot)
    {
        if (written.style() == Style::Flow) {
            m_splices.rearrangeFlow(parts, appended);
            return;
        }
        if (appended.isEmpty() && std::ranges::count(parts, Fate::Stays, &WrittenPart::fate) == 0) {
            // A block cannot be empty.
            if (slot.kind == Slot::Kind::Root || written.span().begin <= m_source.lineEnd(slot.indicatorEnd) ||
                written.span().begin < parts.front().begin) {
                replace(written, draft, slot);
                return;
            }
            m_splices.insert(slot.indicatorEnd, written.isList() ? " []" : " {}");
        }
        m_splices.rearrangeBlock(parts, appended);
    }

    bool isDropped(int offset) const
    {
        const auto after = std::ranges::upper_bound(m_dropped, offset, {}, &SourceSpan::begin);
        return after != m_dropped.begin() && offset < (after - 1)->end;
    }

    /// Gives `<<` its own spelling back.
    YamlNode withMergeKeys(const YamlNode &written) const
    {
        if (written.isList()) {
            std::vector<YamlNode> items;
            for (const YamlNode &item : written.items())
                items.push_back(withMergeKeys(item));
            return YamlNode::list(std::move(items));
        }
        std::vector<YamlEntry> entries;
        for (const YamlEntry &entry : written.entries())
            entries.push_back(
                {isMergeKey(entry.key) ? YamlNode::scalar("<<", Style::Plain) : entry.key, withMergeKeys(entry.value)});
        return written.isMap() ? YamlNode::map(std::move(entries)) : written;
    }

    /// An anchor that is removed passes, with its value, to the first alias that stays.
    void rescueAnchors(const YamlNode &node)
    {
        const SourceSpan &span = node.span();
        if (node.isAlias()) {
            const QString name = m_source.between(span.begin + 1, span.end).toString();
            if (!isDropped(span.begin) && m_lostAnchors.remove(name))
                m_splices.replace(span.begin, span.end, '&' + name + ' ' + m_imitator.flow(withMergeKeys(node)));
            return;
        }
        for (const YamlNode &item : node.items())
            rescueAnchors(item);
        for (const YamlEntry &entry : node.entries()) {
            rescueAnchors(entry.key);
            rescueAnchors(entry.value);
        }
        if (const QString name = m_source.anchorOf(node); !name.isEmpty()) {
            if (isDropped(span.begin))
                m_lostAnchors.insert(name);
            else
                m_lostAnchors.remove(name);
        }
    }

    const YamlSource m_source;
    const YamlNode m_root;
    const YamlNode m_written;
    const RewriteOptions m_options;
    const YamlImitator m_imitator;
    YamlSplices m_splices;
    std::vector<SourceSpan> m_dropped;
    QSet<QString> m_lostAnchors;
};

} // namespace

QString rewriteYaml(const QString &text, const YamlNode &root, const YamlNode &draft, const RewriteOptions &options)
{
    return Rewriter(text, root, options).rewritten(draft);
}

} // namespace labgate
