#include "ConfigImport.h"

#include "core/Limits.h"
#include "core/Tr.h"
#include "core/system/Files.h"
#include "device/remote/TestbedDevices.h"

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

bool hasSuffix(const QFileInfo &file, const QString &suffix)
{
    return file.isFile() && file.suffix().compare(suffix, Qt::CaseInsensitive) == 0;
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

class FolderReader
{
public:
    explicit FolderReader(const QString &folder) : m_folder(folder) {}

    Result<ConfigSource> read()
    {
        for (const QFileInfo &entry : entriesOf(m_folder.path()))
            entry.isDir() ? readFolder(entry) : readFile(entry);
        if (!m_errors.isEmpty())
            return badInput(m_errors.join('\n'));
        if (m_source.routers.empty())
            return badInput(
                Tr::tr("%1 holds no FRR config. Name each <node>.conf or <node>/frr.conf.").arg(m_folder.path()));
        m_source.name = networkNameOf(m_folder.path());
        return std::move(m_source);
    }

private:
    void readFolder(const QFileInfo &folder)
    {
        const size_t before = m_source.routers.size() + m_source.tables.size();
        for (const QString &inside : QStringList{"/frr.conf", "/etc/frr/frr.conf"}) {
            if (QFileInfo(folder.filePath() + inside).isFile()) {
                addRouter(folder.fileName(), folder.filePath() + inside);
                break;
            }
        }
        for (const QFileInfo &entry : entriesOf(folder.filePath())) {
            if (hasSuffix(entry, "json"))
                m_source.tables.push_back(tableAt(entry.filePath()));
        }
        if (m_source.routers.size() + m_source.tables.size() == before)
            m_source.remarks.leaveOut(folder.fileName() + '/', Tr::tr("It holds no frr.conf."));
    }

    void readFile(const QFileInfo &file)
    {
        static const QStringList others{"vtysh.conf", "daemons.conf", "support_bundle_commands.conf"};
        if (hasSuffix(file, "json"))
            m_source.tables.push_back(tableAt(file.filePath()));
        else if (hasSuffix(file, "conf") && !others.contains(file.fileName().toLower()))
            addRouter(file.fileName() == u"frr.conf" ? QString() : file.completeBaseName(), file.filePath());
        else
            m_source.remarks.leaveOut(file.fileName(),
                                      Tr::tr("A router's config is named <node>.conf or <node>/frr.conf."));
    }

    void addRouter(const QString &name, const QString &path)
    {
        if (m_source.routers.size() == size_t(limits::labNodes)) {
            m_errors = QStringList{Tr::tr("A lab can have at most %L1 nodes.").arg(limits::labNodes)};
            return;
        }
        const auto text = readText(path);
        if (!text) {
            m_errors << text.error().message;
            return;
        }
        const QString relative = m_folder.relativeFilePath(QFileInfo(path).absoluteFilePath());
        SourceRouter router{.path = "configs/" + relative, .file = {.source = path}, .text = unixText(*text)};
        router.outline = outlineOf(router.text);
        const QString wanted = !name.isEmpty()                     ? name
                               : router.outline.hostname.isEmpty() ? QString("router")
                                                                   : router.outline.hostname;
        if (m_names.contains(wanted))
            m_errors << Tr::tr("%1 is a second config for %2. Keep one of the two.").arg(path, wanted);
        router.name = takeName(wanted, m_names);
        if (router.name != name)
            m_source.remarks.guess(relative, Tr::tr("Its node is named %1.").arg(router.name));
        if (configLines(router.text).empty())
            m_source.remarks.advise(relative, Tr::tr("The config is empty."));
        m_source.routers.push_back(std::move(router));
    }

    QDir m_folder;
    ConfigSource m_source;
    QSet<QString> m_names;
    QStringList m_errors;
};

/// What only a running router knows. One that does not say leaves it to be asked.
void askRouter(Device &device, SourceRouter &router, const RunContext &context)
{
    const auto ask = [&](const QString &line) {
        const auto reply = device.read(vtyshCommand(line), context.silent());
        const auto answer = reply ? parseJson(reply->output) : reply.error();
        return answer ? *answer : Json();
    };
    const Json interfaces = ask("show interface brief json");
    for (const auto &[name, interface] : JsonView(interfaces).members()) {
        for (const QString &text : interface["addresses"].texts()) {
            if (const auto address = IpPrefix::parse(text);
                address && !text.startsWith("fe80") && !text.startsWith("127."))
                router.liveAddresses.emplace_back(name, *address);
        }
    }
    if (std::ranges::none_of(router.outline.neighbors, &OutlinedNeighbor::isInterface))
        return;
    const Json neighbors = ask("show bgp neighbors json");
    for (const auto &[name, neighbor] : JsonView(neighbors).members())
        router.livePeers.insert(name, neighbor["hostname"].text());
}

} // namespace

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

Result<ConfigSource> fetchConfigs(TestbedDevices &devices, const RunContext &context)
{
    const Testbed &testbed = devices.testbed();
    ConfigSource source{
        .name = usableName(testbed.name.isEmpty() ? QFileInfo(testbed.path).absoluteDir().dirName() : testbed.name)};
    QStringList names;
    QSet<QString> taken;
    for (const TestbedDevice &device : testbed.devices) {
        if (device.os().toLower() != u"frr") {
            source.remarks.leaveOut(device.name, Tr::tr("Its os is %1, not frr.").arg(device.os()));
            continue;
        }
        names << device.name;
        const QString name = takeName(device.name, taken);
        source.routers.push_back({.name = name, .path = "configs/" + name + ".conf"});
    }
    if (names.isEmpty())
        return badInput(Tr::tr("%1 has no device whose os is frr.").arg(testbed.path));

    context.report(event::PhaseBegan{Tr::tr("Reading the running configs")});
    const std::vector<Result<>> reached = devices.connect(names, context.stop);
    const auto fetch = [&](size_t i) -> Result<> {
        LABGATE_TRY(reached[i]);
        Device &device = **devices.device(names[qsizetype(i)]);
        const auto reply = LABGATE_GET(device.read(vtyshCommand("show running-config"), context.silent()));
        LABGATE_TRY(reply.accepted());
        static const QRegularExpression heading(R"(\A\s*Building configuration\.\.\.\s+Current configuration:\n)");
        SourceRouter &router = source.routers[i];
        router.text = unixText(QString::fromUtf8(reply.output)).remove(heading);
        router.file = {.content = router.text.toUtf8(), .isPrivate = true};
        router.outline = outlineOf(router.text);
        askRouter(device, router, context);
        return {};
    };
    std::vector<QString> failures(source.routers.size());
    constexpr size_t atOnce = 32;
    LABGATE_TRY(forEachParallel(failures.size(), atOnce, [&](size_t i) -> Result<> {
        if (const auto fetched = fetch(i); !fetched)
            failures[i] = fetched.error().withContext(names[qsizetype(i)]).message;
        return context.stop.stop_requested() ? Result<>(cancelled()) : Result<>();
    }));
    std::erase(failures, QString());
    // A router that is missing would turn into a stub, and the lab into another network.
    if (!failures.empty())
        return Error{QStringList(failures.begin(), failures.end()).join('\n')};
    return source;
}

} // namespace labgate
