#include "AccessLists.h"

#include "Alignment.h"
#include "config/Settings.h"

#include <QRegularExpression>

namespace labgate::config {
namespace {

/// A remark takes no number.
bool isRule(const QString &line)
{
    return !line.startsWith(u"remark ");
}

/// Where a list cannot be renumbered, all that follows its first difference is entered again.
EntryCommands rewrittenEnd(const QStringList &old, const QStringList &fresh, const QStringList &context)
{
    const qsizetype same = std::ranges::mismatch(old, fresh).in1 - old.begin();
    EntryCommands commands;
    for (qsizetype i = old.size() - 1; i >= same; --i)
        commands.additions.push_back({context, negated(old[i])});
    for (const QString &line : fresh.mid(same))
        commands.additions.push_back({context, line});
    return commands;
}

} // namespace

QString unnumberedListOf(const QString &line)
{
    static const QRegularExpression entry(R"(\A(access-list \d+|ip as-path access-list \S+)"
                                          R"(|ip (?:ext|large-)?community-list (?:standard |expanded |regexp )?\S+))"
                                          R"( (?:permit|deny|remark|dynamic) )");
    return entry.match(line).captured(1);
}

QString namedFormOf(const QString &list)
{
    const int number = list.startsWith(u"access-list ") ? list.section(' ', 1).toInt() : 0;
    if ((number >= 1 && number < 100) || (number >= 1300 && number < 2000))
        return "ip access-list standard " + QString::number(number);
    if ((number >= 100 && number < 200) || (number >= 2000 && number < 2700))
        return "ip access-list extended " + QString::number(number);
    return {};
}

EntryCommands entryCommands(const QStringList &old, const QStringList &fresh, const QStringList &context)
{
    const Alignment alignment(old, fresh);
    bool inserts = false;
    qsizetype step = 10;
    for (qsizetype i = 0, run = 0; i < fresh.size(); ++i) {
        if (!isRule(fresh[i]))
            continue;
        inserts |= alignment.anchor[i] > i;
        run = alignment.stays(i) ? 0 : run + 1;
        step *= run == step ? 10 : 1;
    }
    if (inserts && !context.back().startsWith(u"ip access-list "))
        return rewrittenEnd(old, fresh, context);

    // Renumbering makes the numbers known, so that an entry can go in between.
    EntryCommands commands;
    const QString renumber = "ip access-list resequence " + context.back().section(' ', -1);
    if (inserts)
        commands.additions.push_back({{}, renumber + QString(" %1 %1").arg(step)});
    QList<qsizetype> numbers;
    for (const QString &line : old)
        numbers << numbers.value(numbers.size() - 1) + (isRule(line) ? step : 0);
    for (qsizetype i = 0, number = 0; i < fresh.size(); ++i) {
        if (alignment.stays(i)) {
            number = isRule(fresh[i]) ? numbers[alignment.source[i]] : number;
            continue;
        }
        // IOS takes no entry twice, so one that moves is missing for the time of one line.
        if (alignment.moves(i))
            commands.additions.push_back({context, negated(fresh[i])});
        commands.additions.push_back(
            {context, inserts && isRule(fresh[i]) ? QString::number(++number) + ' ' + fresh[i] : fresh[i]});
    }
    // From the end, so that no `deny` goes while a `permit` that it restricts is still there.
    for (qsizetype i = old.size() - 1; i >= 0; --i) {
        if (alignment.target[i] < 0)
            commands.removals.push_back({context, negated(old[i])});
    }
    if (inserts)
        commands.removals.push_back({{}, renumber + " 10 10"});
    return commands;
}

} // namespace labgate::config
