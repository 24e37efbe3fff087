#include "ConfigLoader.h"

#include "ConfigLimits.h"
#include "FrrInstallation.h"
#include "config/prediction/Prediction.h"
#include "core/Tr.h"
#include "core/secrets/Masking.h"
#include "lab/LabHost.h"
#include "topology/configs/Exclusions.h"

#include <QFile>
#include <QRegularExpression>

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
    const auto remove = qScopeGuard([&] { QFile::remove(host.path(file)); });
    const auto staged = LABGATE_GET(host.putFile(file, text));
    const auto reply =
        LABGATE_GET(host.run(node, {"sh", "-c", "exec " + command + " 2>&1", staged}, {}, stop, loadTimeout));
    status = reply.status;
    return QString::fromUtf8(reply.output + reply.errors);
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
        R"(\A(%+ *)?(Configuration failed\.|Failed to edit configuration\.|Error type:.*| *Error( description)?: |YANG error\(s\):|)"
        R"(The following commands.*|- .*| *(YANG p|P)ath:.*|\[\w+\] )*)");
    QStringList words = mapped(printed, [&](QString line) { return line.remove(framing).trimmed(); });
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
    const auto output = LABGATE_GET(runOnText(host, node, typed, R"(vtysh <"$0")", status, stop));

    std::map<int, QStringList> printed;
    int current = 0;
    for (const QString &line : output.split('\n', Qt::SkipEmptyParts)) {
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

/// What stands under a rejected line fails for that reason alone, and is not listed.
LabLimits limitsOf(const QString &node, NodeType type, const ConfigText &config, const Rejections &rejections,
                   const FrrInstallation &frr = {})
{
    LabLimits limits;
    if (rejections.empty())
        return limits;
    if (rejections.contains(0))
        limits.push_back({.node = node, .reason = maskSecrets(rejections.at(0))});
    const QStringList written = config.text.split('\n');
    const std::vector<ConfigLine> lines = configLines(config.text);
    for (size_t i = 0; i < lines.size(); ++i) {
        const ConfigLine &line = lines[i];
        if (!rejections.contains(line.number))
            continue;
        QStringList absent = type == NodeType::Frr ? daemonsOf(line) : QStringList();
        absent.removeIf([&](const QString &daemon) { return bool(frr.program(daemon)); });
        // The name `exit` would exclude the right ones too.
        const QString name = line.words.front() == u"exit" ? strayExitName : absent.value(0, exclusionName(line, type));
        limits.push_back({node, config.place(line.number), maskSecrets(written[line.number - 1]).trimmed(),
                          maskSecrets(rejections.at(line.number)), name});
        if (type == NodeType::Frr)
            i = blockEnd(lines, i) - 1;
    }
    if (limits.empty())
        limits.push_back({.node = node, .reason = maskSecrets(rejections.begin()->second)});
    return limits;
}

/// FRR takes some lines with a remark that reads like a refusal. The running config tells the two apart.
Result<Rejections> withoutTaken(Rejections remarks, LabHost &host, const QString &node, const QStringList &lines,
                                const std::stop_token &stop)
{
    const auto shown = LABGATE_GET(host.mustRun(node, {"vtysh", "-c", "show running-config"}, {}, stop));
    const auto running = parseRunningConfig(QString::fromUtf8(shown), ConfigSyntax::Frr);
    const std::vector<TypedLine> typed = placeTypedLines(lines.join('\n'), ConfigSyntax::Frr);
    size_t position = 0;
    for (int i = 0; running && i < lines.size() && position < typed.size(); ++i) {
        if (lines[i].trimmed().isEmpty())
            continue;
        if (const TypedLine &line = typed[position++]; remarks.contains(i + 1) && tookEffect(line, nullptr, *running))
            remarks.erase(i + 1);
    }
    return remarks;
}

Result<Rejections> loadOnce(LabHost &host, const QString &node, const QStringList &lines, const QString &options,
                            const std::stop_token &stop)
{
    int status = 0;
    Result<QString> output;
    // mgmtd refuses all configuration while it catches up a daemon that has just started.
    constexpr int mostTries = 20;
    for (int tries = 0; tries == 0 || (tries < mostTries && output->contains("datastore locked")); ++tries)
        LABGATE_TRY(output = runOnText(host, node, lines.join('\n'), "vtysh" + options + R"( -f "$0")", status, stop));
    QString unplaced;
    Rejections rejections = parseLoadOutput(*output, unplaced);
    if (!unplaced.isEmpty()) {
        auto located = replay(host, node, lines, stop);
        LABGATE_TRY(located);
        // FRR prints a wide `isis metric` before the `router isis` that it needs, so it is taken only the second time.
        if (unplaced.startsWith("Must condition")) {
            LABGATE_TRY(located = located->empty() ? located : replay(host, node, lines, stop));
            if (located->empty())
                return Rejections();
        }
        // A line that removes something complains only because it was sent a second time.
        if (rejections.empty() && status == 0)
            std::erase_if(*located, [&](const auto &entry) { return !output->contains(entry.second); });
        if (located->empty())
            return Rejections{{0, unplaced}};
        auto refused = withoutTaken(*located, host, node, lines, stop);
        // Where vtysh failed, more than a remark was behind it.
        return refused && refused->empty() && (status != 0 || !rejections.empty()) ? located : refused;
    }
    if (rejections.empty() && status != 0)
        return Error{maskSecrets(*output).simplified()}.withContext(node + ": vtysh");
    return rejections;
}

/// Turns these lines, with what stands under them, into comments.
void blank(QStringList &text, const Rejections &rejections)
{
    const std::vector<ConfigLine> lines = configLines(rejections.empty() ? QString() : text.join('\n'));
    for (size_t i = 0; i < lines.size(); ++i) {
        for (size_t j = i, end = rejections.contains(lines[i].number) ? blockEnd(lines, i) : i; j < end; ++j)
            text[lines[j].number - 1] = "!";
    }
}

/// The `exit` of a rejected block leaves one level too many, and so has good lines rejected after it. This gives the
/// first such block, with the nested ones that open like it, or nothing.
Rejections derailing(const QStringList &text, const Rejections &rejections)
{
    const std::vector<ConfigLine> lines = configLines(rejections.empty() ? QString() : text.join('\n'));
    Rejections blocks;
    QStringList opening;
    for (size_t i = 0; i < lines.size(); ++i) {
        const size_t last = rejections.contains(lines[i].number) ? blockEnd(lines, i) - 1 : i;
        if (last == i || !lines[last].words.front().startsWith("exit"))
            continue;
        opening = blocks.empty() ? lines[i].words.mid(0, 2) : opening;
        if (blocks.empty() || (lines[i].words.mid(0, 2) == opening && lines[i].indent > 0))
            blocks.insert(*rejections.find(lines[i].number));
    }
    return blocks;
}

/// An `exit` that closes nothing leaves the configuration, so that FRR knows none of the lines after it.
Rejections strayExit(const QStringList &text, const Rejections &rejections)
{
    const std::vector<ConfigLine> lines = configLines(rejections.empty() ? QString() : text.join('\n'));
    for (size_t i = 0; i + 1 < lines.size() && !rejections.contains(lines[i].number); i = blockEnd(lines, i)) {
        if (lines[i].words == QStringList{"exit"} && rejections.contains(lines[i + 1].number))
            return {{lines[i].number, Tr::tr("This closes no block, so FRR drops the lines after it")}};
    }
    return {};
}

/// FRR looks for a line that the EVPN family lacks in the router's block too, and then stays there.
Rejections leavingEvpn(const QStringList &text, const Rejections &rejections)
{
    const std::vector<ConfigLine> lines = configLines(rejections.empty() ? QString() : text.join('\n'));
    bool isInEvpn = false;
    for (size_t i = 0; i + 1 < lines.size(); ++i) {
        if (lines[i].words.front() == u"address-family" || lines[i].words.front() == u"router")
            isInEvpn = lines[i].words.contains("evpn");
        if (isInEvpn && lines[i].words.front() == u"neighbor" && lines[i + 1].words.front() == u"advertise-all-vni" &&
            !rejections.contains(lines[i].number) && rejections.contains(lines[i + 1].number))
            return {{lines[i].number, Tr::tr("This FRR has no such line for EVPN")}};
    }
    return {};
}

} // namespace

Result<LabLimits> loadFrrConfig(LabHost &host, const QString &node, const ConfigText &config, const QString &onlyDaemon,
                                const std::stop_token &stop)
{
    // What `show running-config` prints before the config itself.
    static const QRegularExpression heading("^(Building configuration...|Current configuration:)$",
                                            QRegularExpression::MultilineOption);
    QStringList text = QString(config.text).replace(heading, "!").split('\n');
    auto rejections = LABGATE_GET(linesWithoutEffect(host, node, config.text, stop));
    const FrrInstallation frr = FrrInstallation::of(host);
    QString options = onlyDaemon.isEmpty() ? QString() : " -d " + onlyDaemon;
    // Otherwise a process for each daemon reads the file, and their complaints cannot be told apart.
    if (frr.hasManager())
        options += " --no-fork";
    for (Rejections skipped = rejections;;) {
        blank(text, skipped);
        const auto more = LABGATE_GET(loadOnce(host, node, text, options, stop));
        skipped = strayExit(text, more);
        if (skipped.empty())
            skipped = leavingEvpn(text, more);
        if (skipped.empty())
            skipped = derailing(text, more);
        const Rejections &sure = skipped.empty() ? more : skipped;
        rejections.insert(sure.begin(), sure.end());
        if (skipped.empty())
            return limitsOf(node, NodeType::Frr, config, rejections, frr);
    }
}

Result<LabLimits> loadRuleset(LabHost &host, const QString &node, const ConfigText &config, const std::stop_token &stop)
{
    // It would read the machine's files instead of the project's, and a pattern that matches none is no error to nft.
    static const QRegularExpression include(R"(\A[^#"]*?\binclude\s+")");
    Rejections rejections;
    QStringList lines = config.text.split('\n');
    for (int i = 0; i < lines.size(); ++i) {
        if (lines[i].contains(include)) {
            rejections[i + 1] = Tr::tr("A lab's ruleset cannot include other files");
            lines[i].clear();
        }
    }
    int status = 0;
    const QString command = rejections.empty() ? QString(R"(nft -f "$0")") : QString(R"(nft --check -f "$0")");
    const auto output = LABGATE_GET(runOnText(host, node, lines.join('\n'), command, status, stop));
    static const QRegularExpression blame(R"(^\S+/load-[\d-]+:(\d+):[\d-]+: Error: (.*))",
                                          QRegularExpression::MultilineOption);
    for (const auto &match : blame.globalMatch(output))
        rejections.emplace(match.captured(1).toInt(), match.captured(2));
    if (rejections.empty() && status != 0)
        return Error{output.simplified()}.withContext(node + ": nft");
    return limitsOf(node, NodeType::Firewall, config, rejections);
}

} // namespace labgate
