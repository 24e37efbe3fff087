#pragma once

#include "YamlNode.h"
#include "YamlSource.h"

#include <set>

namespace labgate {

/// One part of a list or mapping as it is written: an item, or a key with its value.
struct WrittenPart {
    enum class Fate { Stays, Goes, Moves };

    int begin = 0;
    int end = 0;
    /// Just after the dash or colon.
    int indicatorEnd = 0;
    Fate fate = Fate::Goes;
    /// New parts to put before this one. A block's come without the indentation of their first line.
    QStringList preceding;
};

/// Collects changes to a text and makes them all at once. New text may end its lines in "\n" whatever the file uses.
class YamlSplices
{
public:
    explicit YamlSplices(const YamlSource &source) : m_source(source) {}

    void replace(int begin, int end, const QString &text = {});
    void insert(int offset, const QString &text) { replace(offset, offset, text); }

    /// Removes the parts that do not stay and adds the new ones, each on its own lines.
    void rearrangeBlock(const std::vector<WrittenPart> &parts, const QStringList &appended);
    /// The same between brackets.
    void rearrangeFlow(const std::vector<WrittenPart> &parts, const QStringList &appended);
    /// A block's part with the comment lines above it, as `preceding` takes it.
    QString blockText(const WrittenPart &part) const;

    /// The stretches whose text is lost, in order.
    std::vector<SourceSpan> dropped() const;
    QString result() const;

private:
    struct Splice {
        int begin;
        int end;
        QString text;
        bool isMove = false;

        bool operator<(const Splice &other) const { return std::pair(begin, end) < std::pair(other.begin, other.end); }
    };

    void remove(int begin, int end, WrittenPart::Fate fate);
    void removeLines(const WrittenPart &part, bool isLeading, bool isLast);
    /// Where the comment lines directly above start, or `begin` if there are none.
    int commentsBegin(int begin) const;
    /// Just after the comma that follows, or `end` if none does.
    int commaEnd(int end) const;
    QString flowSeparator(const WrittenPart &part) const;

    const YamlSource &m_source;
    /// Insertions at one place stay in the order in which they were made.
    std::multiset<Splice> m_splices;
};

struct RewriteOptions {
    /// Leaves alone what an alias or `<<` brings in: the change to its anchor may already be the one wanted.
    bool sparesAliases = false;
    /// Writes every new value on one line and moves no text, which is right wherever it stands.
    bool isCautious = false;
};

/// One pass that brings `text`, which reads as `root`, closer to a draft. A change to an anchored value reaches its
/// aliases, so the caller reads the result and repeats.
QString rewriteYaml(const QString &text, const YamlNode &root, const YamlNode &draft, const RewriteOptions &options);

} // namespace labgate
