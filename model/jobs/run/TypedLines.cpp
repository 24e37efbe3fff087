#include "PlanNetwork.h"
#include "core/Tr.h"
#include "device/ReadOnly.h"
#include "device/testbed/Profile.h"

// How a person sends a change by hand, where Labgate could not.

namespace labgate {
namespace {

/// Nothing if the change cannot be typed at that platform's prompt.
std::optional<QStringList> linesAtPrompt(const Change &change, const Profile &profile)
{
    const bool isShell = !profile.programs.isEmpty() && !profile.hasVtysh();
    if (change.kind == Change::Kind::Config && isShell)
        return QStringList{"nft -f - <<'END-OF-RULES'"} + change.lines() << "END-OF-RULES";
    if (change.kind == Change::Kind::Config)
        return profile.configure.enter + change.lines() + profile.configure.commit + profile.configure.leave;
    static const QRegularExpression request(R"(\A(?:GET|POST|PUT|PATCH|DELETE) /)");
    if (change.text.contains(request))
        return std::nullopt;
    if (!profile.hasVtysh() || isVtyshLine(change.text))
        return change.lines();
    const auto words = splitCommand(change.text);
    if (!words || words->front() != u"vtysh")
        return std::nullopt;
    return without(words->mid(1), {"-c"});
}

} // namespace

QStringList PlanNetwork::typedLines(const ChangeSteps &steps, const QString &name) const
{
    const Result<Profile> profile = loadProfile(os(name));
    const bool usesHash =
        profile && (profile->access.syntax == ConfigSyntax::Junos || profile->access.syntax == ConfigSyntax::Nftables);
    const QString comment = usesHash ? QString("# ") : QString("! ");
    QStringList lines;
    for (const ChangeStep &step : steps) {
        if (step.isPause()) {
            lines << comment + Tr::tr("wait %1").arg(formatDuration(step.pause));
        } else if (const auto own =
                       profile && step.device == name ? linesAtPrompt(step.change, *profile) : std::nullopt) {
            lines += *own;
        } else {
            lines << comment + Tr::tr("This cannot be pasted here. Send it to %1 by other means:").arg(step.device);
            lines += mapped(step.change.lines(), [&](const QString &line) { return QString(comment + line); });
        }
    }
    return lines;
}

QString PlanNetwork::promptOf(const QString &name) const
{
    const Result<Profile> profile = loadProfile(os(name));
    if (!isReal(name))
        return profile && profile->hasVtysh() ? Tr::tr("in vtysh in the lab") : Tr::tr("in its shell in the lab");
    if (profile && profile->hasVtysh())
        return Tr::tr("in vtysh");
    return profile && !profile->programs.isEmpty() ? Tr::tr("in a root shell") : Tr::tr("at its privileged prompt");
}

} // namespace labgate
