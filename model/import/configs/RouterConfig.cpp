#include "SideFiles.h"

#include "config/reading/Capture.h"
#include "core/Tr.h"
#include "core/system/Files.h"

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
                                      Draft &remarks)
{
    static const QRegularExpression end(R"(^end[ \t]*$)", QRegularExpression::MultilineOption);
    QString written;
    QString text;
    for (const QString &path : paths) {
        written = unixText(LABGATE_GET(readText(path)));
        QString part = withoutPrompts(written);
        if (part != written)
            remarks.guess(node, Tr::tr("The prompts around its config are left out."));
        text += paths.size() == 1 ? part : QString(part.replace(end, "!") + "\n!\n");
    }
    if (paths.size() > 1)
        remarks.advise(node, Tr::tr("Its daemons' own config files are joined into one."));

    const auto settings = settingsIn(daemonsPath.isEmpty() ? QString() : unixText(LABGATE_GET(readText(daemonsPath))));
    static const QRegularExpression defaults(R"(^\s*frr defaults )", QRegularExpression::MultilineOption);
    if (profileIn(settings) == u"datacenter" && !text.contains(defaults)) {
        text.prepend("frr defaults datacenter\n");
        remarks.advise(node,
                       Tr::tr("Its config begins with 'frr defaults datacenter', which its daemons file asks for."));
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
