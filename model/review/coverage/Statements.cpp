#include "Statements.h"

#include "topology/configs/ConfigPaths.h"

#include <QRegularExpression>
#include <QSet>

namespace labgate::review {
namespace {

QString withoutAsNumber(QString place)
{
    static const QRegularExpression asNumber(R"(\Arouter bgp\K [\d.]+)");
    return place.remove(asNumber);
}

/// Where the neighbour's name stands among the words.
qsizetype namePosition(const Statement &statement)
{
    return statement.words.front() == u"no" ? 2 : 1;
}

/// Equal for a member's line and the line of its group that it overrides.
QString settingOf(const Statement &statement)
{
    const QStringList words = statement.words.mid(namePosition(statement) - 1);
    const QString keyword = words.value(2);
    // Of a filter there is one for each direction, and of these others one for each second keyword.
    static const QRegularExpression secondKeyword(
        R"(\A(?:timers (connect|delayopen)|(?:capability|send-community) (\S+)))");
    const QString detail = words.back() == u"in" || words.back() == u"out"
                               ? words.back()
                               : secondKeyword.match(words.mid(2).join(' ')).captured();
    return QStringList{statement.place, words.value(1), keyword, detail}.join('\n');
}

std::vector<Statement> withoutPeerGroups(const std::vector<Statement> &written)
{
    // By BGP instance and group.
    QHash<std::pair<QString, QString>, QStringList> members;
    QSet<QString> settings;
    for (const Statement &statement : written) {
        const QStringList &words = statement.words;
        if (statement.neighbor().isEmpty() && words.mid(0, 3) != QStringList{"bgp", "listen", "range"})
            continue;
        if (words.size() == 3 && words.back() == u"peer-group")
            members[{statement.block(), words[1]}];
        else if (words.size() > 3 && words[words.size() - 2] == u"peer-group")
            members[{statement.block(), words.back()}] << words[words.front() == u"bgp" ? 3 : 1];
        else
            settings << settingOf(statement);
    }
    std::vector<Statement> effective;
    for (Statement statement : written) {
        const auto group = members.constFind({statement.block(), statement.neighbor()});
        if (group == members.constEnd()) {
            const qsizetype joins = statement.words.size() - 2;
            if (!statement.neighbor().isEmpty() && statement.words.value(joins) == u"peer-group")
                statement.words.resize(joins);
            if (statement.neighbor().isEmpty() || statement.words.size() > 2)
                effective.push_back(std::move(statement));
            continue;
        }
        for (const QString &member : statement.words.back() == u"peer-group" ? QStringList() : *group) {
            statement.words[namePosition(statement)] = member;
            if (!settings.contains(settingOf(statement)))
                effective.push_back(statement);
        }
    }
    return effective;
}

} // namespace

Statement Statement::fromPath(const QString &path)
{
    return {withoutAsNumber(path.section(" > ", 0, -2)), path.section(" > ", -1).split(' ')};
}

QString Statement::path() const
{
    return (place.isEmpty() ? QString() : place + " > ") + words.join(' ');
}

QString Statement::vrf() const
{
    const QStringList head = (place.isEmpty() ? words.join(' ') : block()).split(' ');
    const qsizetype keyword = head.indexOf("vrf");
    return keyword < 0 ? QString() : head.value(keyword + 1);
}

QString Statement::family() const
{
    return place.section(" > address-family ", 1).section(" > ", 0, 0);
}

QString Statement::neighbor() const
{
    const qsizetype name = namePosition(*this);
    return place.startsWith("router bgp") && words.value(name - 1) == u"neighbor" ? words.value(name) : QString();
}

std::vector<Statement> effectiveStatements(const QString &config)
{
    static const QRegularExpression closer(R"(\A(exit(-\S+)?|end)\z)");
    std::vector<Statement> written;
    for (const auto &[line, path, parent] : placedLines(config)) {
        const QString place = parent == 0 ? QString() : path.chopped(line.words.join(' ').size() + 3);
        if (!line.words.front().contains(closer))
            written.push_back({withoutAsNumber(place), line.words});
    }
    return withoutPeerGroups(written);
}

} // namespace labgate::review
