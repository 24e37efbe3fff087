#include "RulesetPatch.h"

#include "core/Lists.h"

#include <QRegularExpression>

namespace labgate {
namespace {

/// For each line, its words with those of the blocks around it and a count of the same before it. Blank lines and
/// comments have none.
QStringList keysOf(const QStringList &lines)
{
    QStringList open;
    QHash<QString, int> seen;
    return mapped(lines, [&](const QString &line) -> QString {
        const QString words = line.simplified();
        if (words.isEmpty() || words.startsWith('#'))
            return {};
        const QString key = (open + QStringList{words}).join('\n');
        if (words.endsWith('{'))
            open << words;
        else if (words == u"}" && !open.isEmpty())
            open.removeLast();
        return key + '\n' + QString::number(++seen[key]);
    });
}

} // namespace

QString withoutLearnedElements(QString listing)
{
    static const QRegularExpression learned(R"(\n\s*flags [^\n]*dynamic[^{}]*?\K\n\s*elements = \{[^}]*\})");
    return listing.remove(learned);
}

void RulesetPatch::add(const QString &before, const QString &after)
{
    const QStringList lines = text.split('\n');
    const QStringList keys = keysOf(lines);
    const QSet<QString> written = setOf(keys);
    const QStringList former = keysOf(before.split('\n'));
    const QSet<QString> were = setOf(former);
    const QStringList listed = after.split('\n');
    const QStringList are = keysOf(listed);
    const QSet<QString> gone = were - setOf(are) - QSet{QString()};
    // Rules that only changed places leave both sets as they were.
    isExact = isExact && written.contains(gone) &&
              without(former, gone + QSet{QString()}) == without(are, setOf(are) - were + QSet{QString()});

    // A new line goes before the line that follows it in the listing.
    QHash<QString, QStringList> added;
    QStringList pending;
    for (qsizetype i = 0; i < listed.size(); ++i) {
        if (are[i].isEmpty())
            continue;
        if (written.contains(are[i]))
            added[are[i]] = std::exchange(pending, {});
        else if (!were.contains(are[i]))
            pending << listed[i];
        else if (!pending.isEmpty())
            isExact = false;
    }
    QStringList patched;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        patched += added.value(keys[i]);
        if (!gone.contains(keys[i]))
            patched << lines[i];
    }
    text = patched.join('\n') + (pending.isEmpty() ? QString() : '\n' + pending.join('\n') + '\n');
}

} // namespace labgate
