#include "ConfigLimits.h"

#include "LabHost.h"
#include "core/Tr.h"

#include <QDir>
#include <QRegularExpression>

namespace labgate {
namespace {

/// Without its module, "match rpki" is taken as short for "match rpki-extcommunity".
const QRegularExpression &moduleLine()
{
    static const QRegularExpression line(R"(^[ \t]*(?:match )?(rpki|bmp)(?: |$))", QRegularExpression::MultilineOption);
    return line;
}

bool isInstalled(const QString &module)
{
    for (const QFileInfo &folder : QDir("/usr/lib").entryInfoList({"*-linux-*"}, QDir::Dirs) +
                                       QFileInfoList{QFileInfo("/usr/lib"), QFileInfo("/usr/lib64")}) {
        if (QFileInfo::exists(folder.filePath() + "/frr/modules/bgpd_" + module + ".so"))
            return true;
    }
    return false;
}

} // namespace

QStringList bgpModulesFor(const QString &config)
{
    QStringList modules;
    for (const auto &match : moduleLine().globalMatch(config))
        modules << match.captured(1);
    modules.removeDuplicates();
    modules.removeIf([](const QString &module) { return !isInstalled(module); });
    return modules;
}

Result<std::map<int, QString>> linesWithoutEffect(LabHost &host, const QString &node, const QString &config,
                                                  const std::stop_token &stop)
{
    static const QRegularExpression vrfLine(
        R"(\A\s*(?:(?:interface|router|ip route|ipv6 route) .*\s)?vrf (?!default\b)(\S+))");
    Result<QByteArray> vrfs;
    Result<QByteArray> modules;
    if (config.contains("vrf "))
        LABGATE_TRY(vrfs = host.mustRun(node, {"ip", "-o", "link", "show", "type", "vrf"}, {}, stop));
    if (config.contains(moduleLine()))
        LABGATE_TRY(modules = host.mustRun(node, {"vtysh", "-d", "bgpd", "-c", "show modules"}, {}, stop));

    std::map<int, QString> reasons;
    int number = 0;
    for (const QString &line : config.split('\n')) {
        ++number;
        const QString vrf = vrfLine.match(line).captured(1);
        const QString module = moduleLine().match(line).captured(1);
        if (!vrf.isEmpty() && !vrfs->contains(' ' + vrf.toUtf8() + ':')) {
            reasons[number] = Tr::tr("The lab creates no VRF devices, so this would have no effect");
        } else if (!module.isEmpty() && !modules->contains("bgpd_" + module.toUtf8())) {
            reasons[number] =
                isInstalled(module)
                    ? Tr::tr("bgpd loads its %1 module only if the node's own config needs it").arg(module)
                    : Tr::tr("FRR's %1 module is not installed; on Debian, RPKI is in frr-rpki-rtrlib").arg(module);
        }
    }
    return reasons;
}

} // namespace labgate
