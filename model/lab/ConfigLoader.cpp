#include "ConfigLoader.h"

#include "ConfigLimits.h"
#include "LabHost.h"
#include "core/Masking.h"
#include "core/Tr.h"

#include <QFile>
#include <QRegularExpression>
#include <QScopeGuard>

#include <algorithm>
#include <atomic>

namespace labgate {
namespace {

constexpr Milliseconds loadTimeout{300'000};

/// The reason by line number; 0 for a line that could not be found.
using Rejections = std::map<int, QString>;

/// Puts the text where the node's programs can read it, and runs a shell command with its path as $0.
Result<QString> runOnText(LabHost &host, const QString &node, const QString &text, const QString &command, int &status,
                          const std::stop_token &stop)
{
    static std::atomic<int> serial;
    const QString file = QString("%1/load-%2-%3").arg(node).arg(QCoreApplication::applicationPid()).arg(++serial);
    QFile staged(host.path(file));
    const auto remove = qScopeGuard([&] { staged.remove(); });
    if (!staged.open(QIODevice::WriteOnly) || staged.write(text.toUtf8()) < 0 || !staged.flush())
        return Error{staged.errorString()};
    const auto reply =
        host.run(node, {"sh", "-c", "exec " + command + " 2>&1", QString::fromLatin1(host::labFolder) + '/' + file}, {},
                 stop, loadTimeout);
    LABGATE_TRY(reply);
    status = reply->status;
    return QString::fromUtf8(reply->output + reply->errors);
}

bool isRefusal(const QString &line)
{
    static const QRegularExpression advice("warn|take effect|deprecated|note:",
                                           QRegularExpression::CaseInsensitiveOption);
    return line.startsWith('%') && !line.contains(advice);
}

QString reasonIn(const QStringList &printed)
{
    static const QRegularExpression framing(
        R"(\A(%+ *)?(Configuration failed\.|Failed to edit configuration\.|Error type:.*|Error description: |YANG error\(s\):|)"
        R"(The following commands.*|- .*| *(YANG p|P)ath:.*|\[\w+\] )*)");
    QStringList words;
    for (QString line : printed)
        words << line.remove(framing).trimmed();
    words.removeAll({});
    QString reason = words.value(0, Tr::tr("Rejected")).section("Unknown command:", 0, 0);
    if (reason.endsWith('.'))
        reason.chop(1);
    return reason.isEmpty() ? QString("Unknown command") : reason;
}

/// What `vtysh -f` blames on a line. Sets `unplaced` to what it refused without naming the right one.
Rejections parseLoadOutput(const QString &output, QString &unplaced)
{
    static const QRegularExpression blame(R"(\Aline (\d+): (?:% ([^\[:]+))?)");
    Rejections rejections;
    QStringList printed;
    const auto noteUnplaced = [&] {
        if (unplaced.isEmpty() && std::ranges::any_of(printed, isRefusal))
            unplaced = reasonIn(printed);
    };
    for (const QString &line : output.split('\n', Qt::SkipEmptyParts)) {
        const auto match = blame.match(line);
        if (!match.hasMatch()) {
            printed << line;
            continue;
        }
        // A grouped transaction fails at whichever line follows it.
        if (match.hasCaptured(2) || printed.contains("% Configuration failed.") || printed.size() > 1)
            noteUnplaced();
        rejections.emplace(match.captured(1).toInt(), match.hasCaptured(2) ? match.captured(2) : reasonIn(printed));
        printed.clear();
    }
    noteUnplaced();
    return rejections;
}

/// Sends the lines one by one, where FRR does not group them, and pairs each with what it printed.
Result<Rejections> replay(LabHost &host, const QString &node, const QStringList &lines, const std::stop_token &stop)
{
    // vtysh echoes these comments. It takes '?' as a request for help unless Ctrl-V comes first.
    const QString marker = "!labgate-line ";
    QString typed = "configure terminal\n";
    for (qsizetype i = 0; i < lines.size(); ++i) {
        if (const QString line = lines[i].simplified().replace('?', "\x16?"); line != u"end")
            typed += marker + QString::number(i + 1) + '\n' + line + '\n';
    }
    int status = 0;
    const auto output = runOnText(host, node, typed, R"(vtysh <"$0")", status, stop);
    LABGATE_TRY(output);

    std::map<int, QStringList> printed;
    int current = 0;
    for (const QString &line : output->split('\n', Qt::SkipEmptyParts)) {
        if (line.contains(marker))
            current = line.section(marker, 1).toInt();
        else if (isRefusal(line) || printed.contains(current))
            printed[current] << line;
    }
    Rejections rejections;
    for (const auto &[number, words] : printed)
        rejections[number] = reasonIn(words).section(": " + lines.value(number - 1).simplified(), 0, 0);
    return rejections;
}

Error refusal(const QString &node, const ConfigText &config, const Rejections &rejections)
{
    const QStringList lines = config.text.split('\n');
    QStringList messages;
    for (const auto &[number, reason] : rejections) {
        if (number > 0)
            messages
                << QString("%1: %2: %3: %4").arg(node, config.place(number), reason, lines.value(number - 1).trimmed());
        else
            messages << node + ": " + reason;
    }
    return {maskSecrets(messages.join('\n')), ErrorKind::Invalid};
}

} // namespace

Result<> loadFrrConfig(LabHost &host, const QString &node, const ConfigText &config, const QString &onlyDaemon,
                       const std::stop_token &stop)
{
    int status = 0;
    // What `show running-config` prints before the config itself.
    static const QRegularExpression heading("^(Building configuration...|Current configuration:)$",
                                            QRegularExpression::MultilineOption);
    const QString text = QString(config.text).replace(heading, "!");
    const QString target = onlyDaemon.isEmpty() ? QString() : " -d " + onlyDaemon;
    const auto output = runOnText(host, node, text, "vtysh" + target + R"( -f "$0")", status, stop);
    LABGATE_TRY(output);
    QString unplaced;
    Rejections rejections = parseLoadOutput(*output, unplaced);
    if (!unplaced.isEmpty()) {
        const auto located = replay(host, node, text.split('\n'), stop);
        LABGATE_TRY(located);
        rejections = located->empty() ? Rejections{{0, unplaced}} : *located;
    }
    const auto idle = linesWithoutEffect(host, node, text, stop);
    LABGATE_TRY(idle);
    for (const auto &[number, reason] : *idle)
        rejections[number] = reason;
    if (!rejections.empty())
        return refusal(node, config, rejections);
    if (status != 0)
        return Error{output->simplified()}.withContext(node + ": vtysh");
    return {};
}

Result<> loadRuleset(LabHost &host, const QString &node, const ConfigText &config, const std::stop_token &stop)
{
    // It would read the machine's files instead of the project's, and a pattern that matches none is no error to nft.
    static const QRegularExpression include(R"(^[^#"\n]*?\binclude\s+")", QRegularExpression::MultilineOption);
    if (const qsizetype found = config.text.indexOf(include); found >= 0)
        return refusal(
            node, config,
            {{int(config.text.left(found).count('\n')) + 1, Tr::tr("A lab's ruleset cannot include other files")}});
    int status = 0;
    const auto output = runOnText(host, node, config.text, R"(nft -f "$0")", status, stop);
    LABGATE_TRY(output);
    if (status == 0)
        return {};
    static const QRegularExpression blame(R"(^\S+/load-[\d-]+:(\d+):[\d-]+: Error: (.*))",
                                          QRegularExpression::MultilineOption);
    Rejections rejections;
    for (const auto &match : blame.globalMatch(*output))
        rejections.emplace(match.captured(1).toInt(), match.captured(2));
    if (rejections.empty())
        return Error{output->simplified()}.withContext(node + ": nft");
    return refusal(node, config, rejections);
}

} // namespace labgate
