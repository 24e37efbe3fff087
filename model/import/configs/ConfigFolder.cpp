#include "ConfigImport.h"

#include "core/Limits.h"
#include "core/Tr.h"
#include "core/system/Files.h"
#include "import/containerlab/ClabCommands.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace labgate {
namespace {

/// In the order that people count in: r2 before r10.
QFileInfoList entriesOf(const QString &folder)
{
    static const QRegularExpression digits(R"(\d+)");
    QMap<QString, QFileInfo> sorted;
    for (const QFileInfo &entry : QDir(folder).entryInfoList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot)) {
        QString key = entry.fileName();
        qsizetype grown = 0;
        for (const auto &match : digits.globalMatch(entry.fileName())) {
            const QString padding(std::max<qsizetype>(0, 10 - match.capturedLength()), '0');
            key.insert(match.capturedStart() + std::exchange(grown, grown + padding.size()), padding);
        }
        sorted.insert(key + '/' + entry.fileName(), entry);
    }
    return sorted.values();
}

SourceTable tableAt(const QString &path)
{
    SourceTable table{path};
    QFile file(path);
    const auto text = file.open(QIODevice::ReadOnly) ? asUtf8(file.read(limits::outputBytes)) : Error();
    const QByteArray content = text ? *text : QByteArray();
    const QByteArray key = R"("peerId":)";
    for (qsizetype at = 0; (at = content.indexOf(key, at)) >= 0;) {
        const qsizetype start = content.indexOf('"', at += key.size()) + 1;
        table.peers << QString::fromLatin1(content.mid(start, 46)).section('"', 0, 0);
    }
    return table;
}

QRegularExpression wholeName(const QString &pattern)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern), QRegularExpression::CaseInsensitiveOption);
}

/// Backups of other vendors' routers are often named `.cfg` too.
bool looksLikeFrr(const QString &text)
{
    static const QRegularExpression own(R"((?m)^(?:frr|router|int\w*|ip|ipv6) )");
    static const QRegularExpression foreign(
        R"((?m)^(?:version \d|feature |aaa |no aaa |spanning-tree |management |vrf (?:instance|context|definition) |)"
        R"(route-policy |\s+(?:no )?switchport|\s+ip(?:v4)? address \S+ 255\.|.*\{\s*$))");
    return text.contains(own) && !text.contains(foreign);
}

bool makesDevices(const NodeSystem &system)
{
    const auto isStacked = [](const auto &entry) { return entry.second.kind != state::KernelDevice::Kind::Port; };
    return std::ranges::any_of(system.devices, isStacked) || !system.setup.filter(" type ").isEmpty();
}

/// Paths below the folder.
struct NodeFiles {
    /// Empty for a router whose files lie in the folder itself.
    QString name;
    QStringList configs;
    QStringList daemonConfigs;
    QString daemons;
    QStringList interfaces;
    QString script;
};

class FolderReader
{
public:
    explicit FolderReader(const QString &folder) : m_folder(folder) {}

    Result<ConfigSource> read()
    {
        sortFilesIn({});
        for (const QString &path : std::as_const(m_unsorted)) {
            if (!sortByContent(path.contains('/') ? path.section('/', 0, 0) : QString(), path))
                passOver(path);
        }
        joinNameless();
        if (m_nodes.size() > size_t(limits::labNodes))
            return badInput(Tr::tr("A lab can have at most %L1 nodes.").arg(limits::labNodes));
        for (NodeFiles &files : m_nodes)
            note(addNode(files));
        if (!m_errors.isEmpty())
            return badInput(m_errors.join('\n'));
        if (std::ranges::none_of(m_source.routers, &SourceRouter::runsFrr))
            return badInput(
                Tr::tr("%1 holds no FRR config. Name each <node>.conf or <node>/frr.conf.").arg(m_folder.path()));
        nameCableEnds(m_source);
        m_source.name = networkNameOf(m_folder.path());
        return std::move(m_source);
    }

private:
    void note(const Result<> &result)
    {
        if (!result)
            m_errors << result.error().message;
    }

    void passOver(const QString &path) { m_source.remarks.leaveOut(path, Tr::tr("Not read.")); }

    Result<QString> textOf(const QString &path) const
    {
        return unixText(LABGATE_GET(readText(m_folder.filePath(path))));
    }

    NodeFiles &filesOf(const QString &node)
    {
        if (!m_positions.contains(node)) {
            m_positions.insert(node, m_nodes.size());
            m_nodes.push_back({node});
        }
        return m_nodes[m_positions[node]];
    }

    /// The files of a folder that holds one router need not say whose they are.
    void joinNameless()
    {
        const auto hasConfig = [](const NodeFiles &files) {
            return !files.configs.isEmpty() || !files.daemonConfigs.isEmpty();
        };
        // A server has no use for a VXLAN device, so such a file is the router's whatever it is called.
        const auto isOverlay = [this](const QString &path) {
            const Result<QString> text = textOf(path);
            return !path.contains('/') && text && text->contains("vxlan-id");
        };
        if (std::ranges::count_if(m_nodes, hasConfig) != 1)
            return;
        NodeFiles &only = *std::ranges::find_if(m_nodes, hasConfig);
        for (NodeFiles &files : m_nodes) {
            if (&files == &only || !(files.name.isEmpty() || std::ranges::any_of(files.interfaces, isOverlay)))
                continue;
            const NodeFiles other = std::exchange(files, {});
            only.interfaces =
                other.name.isEmpty() ? other.interfaces + only.interfaces : only.interfaces + other.interfaces;
            only.daemons = only.daemons.isEmpty() ? other.daemons : only.daemons;
        }
    }

    /// A file whose name says nothing is known by how it begins.
    bool sortByContent(const QString &node, const QString &path)
    {
        static const QRegularExpression config(R"((?m)^frr (?:version|defaults) )");
        static const QRegularExpression interfaces(R"(\A(?:\s*#.*\n)*\s*(?:auto|iface) \S+)");
        static const QRegularExpression copy(R"((?i)(?:~|\.(?:bak|orig|old|sav|save|j2|tmpl|tpl|md|sh|py|ya?ml))\z)");
        QFile file(m_folder.filePath(path));
        const QString start = !path.contains(copy) && file.open(QIODevice::ReadOnly)
                                  ? unixText(QString::fromUtf8(file.read(2048)))
                                  : QString();
        const QString owner = node.isEmpty() ? QFileInfo(path).completeBaseName() : node;
        if (start.contains(config) && filesOf(owner).configs.isEmpty() && filesOf(owner).daemonConfigs.isEmpty())
            filesOf(owner).configs << path;
        else if (start.contains(interfaces))
            filesOf(node).interfaces << path;
        else
            return false;
        return true;
    }

    /// Goes only where a node's files may lie, however large the tree is.
    void sortFilesIn(const QString &folder)
    {
        static const QRegularExpression known =
            wholeName(R"([^/]+/(?:etc/|(?:etc[/.])?(?:frr/|quagga/|network/)?(?:interfaces\.d/)?))");
        for (const QFileInfo &entry : entriesOf(m_folder.filePath(folder))) {
            const QString path = folder + entry.fileName() + (entry.isDir() ? QString("/") : QString());
            if (entry.isDir() && path.contains(known))
                sortFilesIn(path);
            else if (entry.isDir())
                passOver(path);
            else if (!(folder.isEmpty() ? sortTopFile(path) : sortFile(path)))
                m_unsorted << path;
        }
    }

    bool sortFile(const QString &path)
    {
        const QString node = path.contains('/') ? path.section('/', 0, 0) : QString();
        if (path.contains("interfaces.d/"))
            return sortAs(node == u"interfaces.d" ? QString() : node, "interfaces", path);
        return sortAs(node, path.section('/', -1), path);
    }

    /// `usualName` is the file's name on the router.
    bool sortAs(const QString &node, const QString &usualName, const QString &path)
    {
        const QString name = usualName.toLower();
        if (name == u"frr.conf" || name == u"quagga.conf")
            filesOf(node).configs << path;
        else if (name.endsWith(".conf") && frrDaemons().contains(name.chopped(5)))
            filesOf(node).daemonConfigs << path;
        else if (name == u"daemons")
            filesOf(node).daemons = path;
        else if (name == u"interfaces")
            filesOf(node).interfaces << path;
        else if (!node.isEmpty() &&
                 QStringList{node.toLower() + ".sh", "init.sh", "setup.sh", "start.sh", "startup.sh"}.contains(name) &&
                 filesOf(node).script.isEmpty())
            filesOf(node).script = path;
        else if (name.startsWith("lldp") && !node.isEmpty())
            return addLldp(node, path);
        else if (name.endsWith(".json"))
            m_source.tables.push_back(tableAt(m_folder.filePath(path)));
        else
            return QStringList{"vtysh.conf", "daemons.conf", "support_bundle_commands.conf"}.contains(name);
        return true;
    }

    bool sortTopFile(const QString &path)
    {
        static const QRegularExpression prefixed =
            wholeName("(.+)[-_.](daemons|interfaces|(?:" + frrDaemons().join('|') + R"()\.conf))");
        static const QRegularExpression suffixed = wholeName('(' + frrDaemons().join('|') + R"()[-_.](.+)\.conf)");
        static const QRegularExpression lldp = wholeName(R"((.+)[-_.]lldp(?:\.\w+)?)");
        static const QRegularExpression cabling =
            wholeName(R"([^.]*(?:cabl|link|wiring|connection)[^.]*(?:\.(?:txt|csv|tsv))?)");
        if (const QRegularExpressionMatch match = lldp.match(path); match.hasMatch())
            return addLldp(match.captured(1), path);
        if (sortFile(path))
            return true;
        if (const QRegularExpressionMatch match = suffixed.match(path); match.hasMatch())
            return sortAs(match.captured(2), match.captured(1) + ".conf", path);
        if (const QRegularExpressionMatch match = prefixed.match(path); match.hasMatch())
            return sortAs(match.captured(1), match.captured(2), path);
        const QString node = QFileInfo(path).completeBaseName();
        const QString suffix = QFileInfo(path).suffix().toLower();
        const auto text = [&] {
            const Result<QString> read = textOf(path);
            return read ? *read : QString();
        };
        if (path.toLower() == u"lab.conf" && !looksLikeFrr(text()))
            return addKatharaLab(path, text());
        if (suffix == u"dot" || path.contains(cabling))
            return addCablingFile(path, suffix == u"dot" ? cablesInDot : cablesInList);
        if (const auto listed = suffix == u"txt" || suffix == u"csv" ? cablesInList(text()) : Error{};
            listed && text().contains(':'))
            return addCables(*listed);
        if (suffix == u"startup")
            filesOf(node).script = path;
        else if (suffix == u"conf" || (suffix == u"cfg" && looksLikeFrr(text())))
            filesOf(node).configs << path;
        else
            return false;
        return true;
    }

    bool addCables(const std::vector<Cable> &cables)
    {
        m_source.cables.insert(m_source.cables.end(), cables.begin(), cables.end());
        return !cables.empty();
    }

    bool addKatharaLab(const QString &path, const QString &text)
    {
        static const QRegularExpression option(R"(^\s*([\w.-]+\[(?!image\])[a-z_]\w*\]))",
                                               QRegularExpression::MultilineOption);
        QStringList unused;
        for (const QRegularExpressionMatch &match : option.globalMatch(text))
            unused << match.captured(1);
        if (!unused.isEmpty())
            m_source.remarks.leaveOut(path, Tr::tr("The lab goes without: %1.").arg(distinct(unused).join(", ")));
        return addCables(cablesInKatharaLab(text));
    }

    bool addLldp(const QString &node, const QString &path)
    {
        const Result<QString> text = textOf(path);
        return text && addCables(cablesInLldp(node, *text));
    }

    /// Such a file may be a mere drawing, so its faults do not end the import.
    bool addCablingFile(const QString &path, Result<std::vector<Cable>> (*read)(const QString &))
    {
        const Result<QString> text = textOf(path);
        const auto cables = text ? read(*text) : text.error();
        if (!cables)
            m_source.remarks.advise({}, (text ? path + ':' : QString()) + cables.error().message);
        return cables && addCables(*cables);
    }

    Result<> addNode(NodeFiles &files)
    {
        SourceRouter router;
        LABGATE_TRY(readSystem(files, router.system));
        LABGATE_TRY(readConfig(files, router));
        if (!router.runsFrr() && !files.daemons.isEmpty())
            passOver(files.daemons);
        if (!router.runsFrr() &&
            (files.name.isEmpty() || (router.system.addresses.empty() && !makesDevices(router.system)))) {
            for (const QString &path : without(files.interfaces + QStringList{files.script}, {{}}))
                m_source.remarks.leaveOut(path, Tr::tr("It belongs to no router, and makes no host with an address."));
            return {};
        }
        const QString wanted = !files.name.isEmpty()               ? files.name
                               : router.outline.hostname.isEmpty() ? QString("router")
                                                                   : router.outline.hostname;
        if (m_names.contains(wanted))
            return secondConfig(router.path.section('/', 1), wanted);
        router.name = takeName(wanted, m_names);
        router.writtenName = wanted;
        if (router.name != files.name)
            m_source.remarks.guess(router.runsFrr() ? router.path.section('/', 1) : files.name,
                                   Tr::tr("Its node is named %1.").arg(router.name));
        // A file that is not a plain copy must not take the place of its source.
        if (router.runsFrr() && router.file.source.isEmpty())
            router.path = "configs/" + router.name + ".frr";
        m_source.routers.push_back(std::move(router));
        return {};
    }

    Error secondConfig(const QString &path, const QString &node) const
    {
        return badInput(
            Tr::tr("%1 is a second config for %2. Keep one of the two.").arg(m_folder.filePath(path), node));
    }

    /// As in FRR, frr.conf comes before Quagga.conf, and either before the daemons' own files.
    Result<> readConfig(NodeFiles &files, SourceRouter &router)
    {
        if (files.configs.size() > 1 && !files.name.isEmpty() && files.configs.filter("/") != files.configs)
            return secondConfig(files.configs.back(), files.name);
        std::ranges::stable_sort(files.configs, {}, [](const QString &path) {
            return std::pair(!path.endsWith("frr.conf", Qt::CaseInsensitive), path.count('/'));
        });
        std::ranges::stable_partition(files.daemonConfigs,
                                      [](const QString &path) { return path.section('/', -1).contains("zebra"); });
        const QStringList used = files.configs.isEmpty() ? files.daemonConfigs : files.configs.mid(0, 1);
        for (const QString &path : without(files.configs + files.daemonConfigs, setOf(used)))
            m_source.remarks.leaveOut(path, Tr::tr("Not read, since its router has a config that comes first."));
        if (used.isEmpty())
            return {};
        const auto located = [&](const QString &path) { return path.isEmpty() ? path : m_folder.filePath(path); };
        auto config = LABGATE_GET(readRouterConfig(files.name, mapped(used, located), located(files.daemons),
                                                   m_source.remarks, router.system));
        router.path = "configs/" + used.front();
        router.file = std::move(config.file);
        router.text = std::move(config.text);
        router.outline = outlineOf(router.text);
        if (configLines(router.text).empty())
            m_source.remarks.advise(used.front(), Tr::tr("The config is empty."));
        return {};
    }

    Result<> readSystem(const NodeFiles &files, NodeSystem &system)
    {
        QString whole;
        QString sources;
        for (const QString &path : files.interfaces)
            sources += path.contains("interfaces.d/") ? QString() : LABGATE_GET(textOf(path)) + '\n';
        for (const QString &path : files.interfaces) {
            if (path.contains("interfaces.d/") && !isSourced(path.section('/', -1), sources)) {
                passOver(path);
                continue;
            }
            const QString text = LABGATE_GET(textOf(path));
            whole += text + '\n';
            const auto unused = readInterfacesFile(text, system);
            if (!unused)
                return badInput(m_folder.filePath(path) + ':' + unused.error().message);
            if (!unused->isEmpty())
                m_source.remarks.leaveOut(path, Tr::tr("The lab goes without: %1.").arg(unused->join(", ")));
        }
        QStringList unmade = readInterfaceDevices(whole, system);
        unmade += dropUnusable(system.devices);
        if (!unmade.isEmpty())
            m_source.remarks.leaveOut(files.interfaces.front(),
                                      Tr::tr("The lab goes without: %1.").arg(unmade.join(", ")));
        if (files.script.isEmpty())
            return {};
        const ClabStartup script = startupOfScript(LABGATE_GET(textOf(files.script)));
        system.addCommands(script.setup);
        for (const QString &command : script.unusedCommands)
            m_source.remarks.leaveOut(files.script, Tr::tr("The command %1").arg(command));
        for (auto sysctl = script.sysctls.begin(); sysctl != script.sysctls.end(); ++sysctl)
            m_source.remarks.leaveOut(files.script, Tr::tr("The sysctl %1=%2").arg(sysctl.key(), *sysctl));
        return {};
    }

    QDir m_folder;
    ConfigSource m_source;
    std::vector<NodeFiles> m_nodes;
    QHash<QString, size_t> m_positions;
    QSet<QString> m_names;

    QStringList m_errors;
    /// The files whose names say nothing.
    QStringList m_unsorted;
};

} // namespace

void nameCableEnds(ConfigSource &source)
{
    QHash<QString, QString> names;
    for (const SourceRouter &router : source.routers)
        names.insert(router.outline.hostname.toLower(), router.name);
    for (const SourceRouter &router : source.routers)
        names.insert(router.writtenName.toLower(), router.name);
    for (Cable &cable : source.cables) {
        for (QString &endpoint : cable) {
            const QString node = endpoint.section(':', 0, 0);
            endpoint.replace(0, node.size(),
                             names.value(node.toLower(), names.value(node.toLower().section('.', 0, 0), node)));
        }
    }
}

QString networkNameOf(const QString &folder)
{
    // "configs" says nothing about a network; the folder above it may.
    QDir named(QDir(folder).canonicalPath());
    if (QStringList{"configs", "config", "conf", "frr"}.contains(named.dirName().toLower()))
        named.cdUp();
    return usableName(named.dirName());
}

Result<ConfigSource> readConfigFolder(const QString &folder)
{
    if (!QFileInfo(folder).isDir())
        return badInput(Tr::tr("%1 is not a folder.").arg(folder));
    return FolderReader(folder).read();
}

} // namespace labgate
