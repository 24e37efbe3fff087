#include "SideFiles.h"

#include "config/reading/Capture.h"
#include "core/Tr.h"
#include "core/system/Files.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace labgate {
namespace {

/// With a comment for each line that a terminal's log has around the config, so that the others keep their numbers.
QString withoutPrompts(const QString &text)
{
    std::vector<config::SourceLine> kept = config::sourceLines(text);
    config::dropSession(kept);
    const auto numbers = mapped<QSet<int>>(kept, &config::SourceLine::number);
    QStringList lines = text.split('\n');
    for (const ConfigLine &line : configLines(text)) {
        if (!numbers.contains(line.number))
            lines[line.number - 1] = "!";
    }
    return lines.join('\n');
}

/// The lines of each route map, prefix list and access list, by its name.
QHash<QString, QStringList> policiesIn(const QString &text)
{
    static const QRegularExpression definition(R"(\A(?:route-map|ip(?:v6)? prefix-list|(?:ipv6 )?access-list) (\S+))");
    QHash<QString, QStringList> policies;
    const std::vector<ConfigLine> lines = configLines(text);
    for (size_t i = 0; i < lines.size(); ++i) {
        const QRegularExpressionMatch match = definition.match(lines[i].words.join(' '));
        for (size_t j = i, end = match.hasMatch() ? blockEnd(lines, i) : i; j < end; ++j)
            policies[match.captured(1)] << lines[j].words.join(' ');
    }
    return policies;
}

/// Each daemon has policies of its own, which one config would merge by name. Returns the names that it has changed.
QStringList renameClashes(QString &part, const QString &earlier, const QString &suffix)
{
    const QHash<QString, QStringList> known = policiesIn(earlier);
    const QHash<QString, QStringList> own = policiesIn(part);
    QStringList shared = own.keys();
    shared.removeIf([&](const QString &name) { return !known.contains(name); });
    if (std::ranges::all_of(shared, [&](const QString &name) { return known[name] == own[name]; }))
        return {};
    shared.sort();
    for (const QString &name : std::as_const(shared)) {
        const QString keyword = R"((?:-list|-map|-class|\b(?:prefix|address|next-hop|route-source|call)))";
        part.replace(QRegularExpression('(' + keyword + R"([ \t]+)" + QRegularExpression::escape(name) + R"()(?!\S))"),
                     "\\1" + suffix);
    }
    return shared;
}

/// Quagga passes routes without a policy, and announces a `network` that it has no route to.
QString withQuaggaDefaults(QString text)
{
    static const QRegularExpression bgp(R"((^[ \t]*router bgp .*))", QRegularExpression::MultilineOption);
    return text.replace(bgp, "\\1\n no bgp ebgp-requires-policy\n no bgp network import-check");
}

/// The file is a shell script, so the last assignment counts.
QHash<QString, QString> settingsIn(const QString &daemonsFile)
{
    static const QRegularExpression assignment(R"re(^\s*(\w+)=(?:"([^"]*)"|'([^']*)'|(\S*)))re",
                                               QRegularExpression::MultilineOption);
    QHash<QString, QString> settings;
    for (const QRegularExpressionMatch &match : assignment.globalMatch(daemonsFile))
        settings.insert(match.captured(1), match.captured(match.lastCapturedIndex()));
    return settings;
}

QString profileIn(const QHash<QString, QString> &settings)
{
    static const QRegularExpression option(R"((?:-F\s*|--profile[ =])(\w+))");
    const QString options = settings.value("frr_global_options") + ' ' + settings.value("bgpd_options");
    return settings.value("frr_profile", option.match(options).captured(1));
}

} // namespace

Result<RouterConfig> readRouterConfig(const QString &node, const QStringList &paths, const QString &daemonsPath,
                                      Draft &remarks, const NodeSystem &system)
{
    static const QRegularExpression end(R"(^end[ \t]*$)", QRegularExpression::MultilineOption);
    QString written;
    QString text;
    for (const QString &path : paths) {
        written = unixText(LABGATE_GET(readText(path)));
        QString part = withoutPrompts(written);
        if (part != written)
            remarks.guess(node, Tr::tr("The prompts around its config are left out."));
        const QString suffix = '-' + usableName(QFileInfo(path).baseName());
        if (const QStringList names = renameClashes(part, text, suffix); !names.isEmpty())
            remarks.guess(node, Tr::tr("Its daemons differ about %1, so the later definitions end in '%2'.")
                                    .arg(names.join(", "), suffix));
        text += paths.size() == 1 ? part : QString(part.replace(end, "!") + "\n!\n");
    }
    if (paths.size() > 1)
        remarks.advise(node, Tr::tr("Its daemons' own config files are joined into one."));

    static const QRegularExpression quagga(R"(/quagga(?:\.conf|/[^/]+)\z)", QRegularExpression::CaseInsensitiveOption);
    if (paths.front().contains(quagga) && text.contains("router bgp ") && !text.contains("frr version")) {
        text = withQuaggaDefaults(text);
        remarks.advise(node, Tr::tr("Its BGP has two more lines, which bring back Quagga's defaults."));
    }
    const auto settings = settingsIn(daemonsPath.isEmpty() ? QString() : unixText(LABGATE_GET(readText(daemonsPath))));
    static const QRegularExpression defaults(R"(^\s*frr defaults )", QRegularExpression::MultilineOption);
    if (profileIn(settings) == u"datacenter" && !text.contains(defaults)) {
        text.prepend("frr defaults datacenter\n");
        remarks.advise(node,
                       Tr::tr("Its config begins with 'frr defaults datacenter', which its daemons file asks for."));
    } else if (system.isCumulus && profileIn(settings).isEmpty() && !text.contains(defaults)) {
        text.prepend("frr defaults datacenter\n");
        remarks.advise(node, Tr::tr("Its config begins with 'frr defaults datacenter', since its ports are named as in "
                                    "Cumulus Linux, whose FRR has those defaults."));
    }
    for (const QString &daemon : daemonsNeededBy(text)) {
        if (settings.value(daemon) == u"no" && (daemon != u"bgpd" || text.contains("router bgp")))
            remarks.leaveOut(
                node, Tr::tr("Its daemons file turns %1 off, but the lab starts what the config needs.").arg(daemon));
    }
    if (text == written)
        return RouterConfig{{.source = paths.front()}, text};
    return RouterConfig{{.content = text.toUtf8(), .isPrivate = true}, text};
}

} // namespace labgate
