#include "Captures.h"

#include "ReadingDevice.h"
#include "core/system/Files.h"
#include "device/ReadOnly.h"

#include <QDir>
#include <QRegularExpression>

namespace labgate::review {
namespace {

/// `vtysh -c "show ip route json"` and "Show-IP-Route.json" are both "show_ip_route".
QString stemOf(const QString &commandOrFile)
{
    static const QRegularExpression gap("[^a-z0-9]+");
    static const QSet<QString> filler{"vtysh", "c", "json", "txt", "log", "out"};
    return without(commandOrFile.toLower().split(gap, Qt::SkipEmptyParts), filler).join('_');
}

class SavedDevice : public ReadingDevice
{
public:
    explicit SavedDevice(const QFileInfo &folder) : ReadingDevice(folder.fileName()), m_folder(folder.filePath()) {}

protected:
    Result<Reply> sendRead(const QString &command, const RunContext &, Milliseconds) override
    {
        const QString stem = stemOf(command);
        QFileInfoList files = QDir(m_folder).entryInfoList(QDir::Files, QDir::Name);
        files.removeIf([&](const QFileInfo &file) { return stemOf(file.fileName()) != stem; });
        const bool wantsJson = command.contains(" json");
        if (files.isEmpty())
            return badInput(
                Tr::tr("%1 has no file %2.").arg(m_folder, stem + (wantsJson ? QString(".json") : QString(".txt"))));
        QByteArrayList outputs;
        for (const QFileInfo &file : std::as_const(files))
            outputs << LABGATE_GET(contentOf(file.filePath()));
        // The same command's other form may lie beside it.
        const auto isOtherForm = [&](const QByteArray &output) { return output.contains('{') != wantsJson; };
        if (!std::ranges::all_of(outputs, isOtherForm))
            outputs.removeIf(isOtherForm);
        const QByteArray output = outputs.front();
        if (outputs.count(output) < outputs.size())
            return Error{Tr::tr("%1 and %2 differ. Keep one of the two.")
                             .arg(files.front().filePath(), files.back().fileName())};
        // Only these may have nothing to print.
        static const QRegularExpression silent("evpn|isis|ospf|ldp");
        if (output.trimmed().isEmpty() && !stem.contains(silent))
            return Error{Tr::tr("%1 is empty.").arg(files.front().filePath())};
        if (output.trimmed().endsWith("is not running"))
            return Reply{.errors = output, .status = 1};
        return Reply{.output = output, .complaint = frrComplaint(output)};
    }

private:
    static Result<QByteArray> contentOf(const QString &path)
    {
        QFile file(path);
        LABGATE_TRY(checkOutputSize(file.size()));
        if (!file.open(QIODevice::ReadOnly))
            return Error{Tr::tr("Cannot read the file %1.").arg(path)};
        const auto content = asUtf8(file.readAll());
        if (!content)
            return Error{content.error().message}.withContext(path);
        // What was copied from a terminal has a prompt at either end.
        static const QRegularExpression prompt(R"(\A\s*[^\s{["%]+[#$>].*\n|(?<=\n)[^\s{}"]+[#$>][^\n]*\s*\z)");
        return unixText(QString::fromUtf8(*content)).remove(prompt).toUtf8();
    }

    const QString m_folder;
};

class RecordingDevice : public ReadingDevice
{
public:
    RecordingDevice(Device &device, QString folder)
        : ReadingDevice(device.name()), m_device(device), m_folder(std::move(folder))
    {
    }

protected:
    Result<Reply> sendRead(const QString &command, const RunContext &context, Milliseconds timeout) override
    {
        auto reply = LABGATE_GET(m_device.read(command, context.silent(), timeout));
        LABGATE_TRY(writePrivateFile(m_folder + '/' + stemOf(command) + ".txt",
                                     reply.accepted() ? reply.output : reply.refusal().toUtf8()));
        return reply;
    }

private:
    Device &m_device;
    const QString m_folder;
};

} // namespace

Result<std::unique_ptr<Captures>> Captures::open(const QString &folder)
{
    if (!QFileInfo(folder).isDir())
        return badInput(Tr::tr("%1 is not a folder.").arg(folder));
    auto captures = std::make_unique<Captures>();
    captures->m_folder = folder;
    const QDir top(QFileInfo(folder + "/show").isDir() ? folder + "/show" : folder);
    for (const QFileInfo &entry : top.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        captures->m_devices[entry.fileName().toLower()] = std::make_unique<SavedDevice>(entry);
    if (captures->m_devices.empty())
        return badInput(Tr::tr("%1 must hold a folder for each router, with a file for each command.").arg(folder));
    return captures;
}

QStringList Captures::names() const
{
    return mapped(m_devices, [](const auto &entry) { return entry.second->name(); });
}

Result<Device *> Captures::device(const QString &name)
{
    const auto found = m_devices.find(name.toLower());
    if (found == m_devices.end())
        return Error{Tr::tr("%1 has no folder of this name.").arg(m_folder)};
    return found->second.get();
}

Result<Device *> CaptureRecorder::device(const QString &name)
{
    Device *const real = LABGATE_GET(m_devices.device(name));
    const std::scoped_lock lock(m_mutex);
    std::unique_ptr<Device> &recording = m_recording[name];
    if (!recording)
        recording = std::make_unique<RecordingDevice>(*real, m_folder + '/' + name);
    return recording.get();
}

} // namespace labgate::review
