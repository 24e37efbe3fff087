#include "SavedOutput.h"

#include "core/secrets/Masking.h"
#include "core/system/Files.h"
#include "device/ReadingDevice.h"

#include <QDir>

namespace labgate {
namespace {

const QString platformsFile = "platforms.tsv";

/// A command as a file's name gives it. `vtysh -c "show ip route json"` and "Show-IP-Route.json" are the same.
struct CommandName {
    QStringList words;
    bool isJson = false;

    explicit CommandName(const QString &commandOrFile)
    {
        static const QRegularExpression frame(R"(\A\W*vtysh[\W_]+c(?![a-z])|\.(txt|log|out|raw)\z|\|\s*no-more\b)");
        static const QRegularExpression gap("[^a-z0-9]+");
        words = commandOrFile.toLower().remove(frame).split(gap, Qt::SkipEmptyParts);
        if (words.endsWith("pretty") && words.contains(u"json"))
            words.removeLast();
        isJson = words.removeAll("json") > 0;
        if (isJson && words.size() > 1 && words.back() == u"display")
            words.removeLast();
    }

    QString fileName() const { return words.join('_') + (isJson ? QString(".json.txt") : QString(".txt")); }

    /// A name is never cut short, so `vrf red` is not `vrf redis`.
    bool isShortFor(const CommandName &command) const
    {
        bool namesFollow = false;
        return std::ranges::equal(words, command.words, [&](const QString &word, const QString &keyword) {
            const bool fits = namesFollow ? word == keyword : isShortForKeyword(word, keyword);
            namesFollow |= keyword == u"vrf" || keyword == u"instance" || keyword == u"table";
            return fits;
        });
    }
};

QDir devicesFolder(const QString &folder)
{
    return {QFileInfo(folder + "/show").isDir() ? folder + "/show" : folder};
}

Result<QByteArray> savedAnswer(const QString &folder, const QString &command)
{
    const CommandName wanted(command);
    QFileInfoList files = QDir(folder).entryInfoList(QDir::Files, QDir::Name);
    files.removeIf([&](const QFileInfo &file) { return !CommandName(file.fileName()).isShortFor(wanted); });
    const auto isShortened = [&](const QFileInfo &file) { return CommandName(file.fileName()).words != wanted.words; };
    if (!std::ranges::all_of(files, isShortened))
        files.removeIf(isShortened);
    // The same command's other form may lie beside it. A name need not say that the file holds JSON.
    std::vector<std::pair<QString, QByteArray>> outputs;
    for (const QFileInfo &file : std::as_const(files)) {
        const bool saysJson = CommandName(file.fileName()).isJson;
        if (saysJson && !wanted.isJson)
            continue;
        const QByteArray output = LABGATE_GET(readSavedOutput(file.filePath(), command));
        static const QRegularExpression jsonStart(R"(\A\s*(\{\s*["}]|\[\s*[{\]]))");
        const bool hasTwoForms = wanted.words.value(0).startsWith(u"sh");
        if (!hasTwoForms || (saysJson || QString::fromLatin1(output.left(200)).contains(jsonStart)) == wanted.isJson)
            outputs.emplace_back(file.filePath(), output);
    }
    if (outputs.empty())
        return badInput(Tr::tr("%1 has no file %2.").arg(folder, wanted.fileName()));
    for (const auto &[path, output] : outputs) {
        if (output != outputs.front().second)
            return Error{Tr::tr("%1 and %2 differ. Keep one of the two.")
                             .arg(outputs.front().first, QFileInfo(path).fileName())};
    }
    return outputs.front().second;
}

class SavedDevice : public ReadingDevice
{
public:
    SavedDevice(const QString &top, const TestbedDevice &description, const Result<Profile> &profile)
        : ReadingDevice(description.name), m_top(top), m_description(description), m_profile(profile)
    {
    }

    QString vendorPlatform() const override { return m_description.vendorPlatform(m_profile); }
    ConfigAccess configAccess() const override { return m_profile ? m_profile->access : ConfigAccess(); }
    Result<> checkReadOnly(const QString &command) const override
    {
        LABGATE_TRY(m_profile);
        return m_profile->checkReadOnly(m_profile->inOwnWords(command));
    }

protected:
    Result<Reply> sendRead(const QString &command, const RunContext &, Milliseconds) override
    {
        const QString folder = devicesFolder(m_top).filePath(name());
        Result<QByteArray> saved = savedAnswer(folder, command);
        const QString config = m_top + "/configs/" + name() + ".cfg";
        if (!saved && CommandName(command).isShortFor(CommandName(m_profile->access.showCommand)) &&
            QFile::exists(config))
            saved = readSavedOutput(config, command);
        const QByteArray output = LABGATE_GET(std::move(saved));
        // A reader knows which of a vendor's commands may have nothing to print.
        static const QRegularExpression silent(R"(evpn|isis|ospf|ldp|show vrf\W*\z)");
        if (output.trimmed().isEmpty() && vendorPlatform().isEmpty() && !command.contains(silent))
            return Error{Tr::tr("%1 is empty.").arg(folder + '/' + CommandName(command).fileName())};
        if (vendorPlatform().isEmpty() && output.trimmed().endsWith("is not running"))
            return Reply{.errors = output, .status = 1};
        return savedReply(*m_profile, output);
    }

private:
    const QString m_top;
    const TestbedDevice &m_description;
    const Result<Profile> &m_profile;
};

class RecordingDevice : public ReadingDevice
{
public:
    RecordingDevice(Device &device, QString folder)
        : ReadingDevice(device.name()), m_device(device), m_folder(std::move(folder))
    {
    }

    QString vendorPlatform() const override { return m_device.vendorPlatform(); }
    ConfigAccess configAccess() const override { return m_device.configAccess(); }
    Result<> checkReadOnly(const QString &command) const override { return m_device.checkReadOnly(command); }

    const std::optional<Error> &firstFailure() const { return m_firstFailure; }

protected:
    Result<Reply> sendRead(const QString &command, const RunContext &context, Milliseconds timeout) override
    {
        const std::scoped_lock lock(m_mutex);
        auto reply = record(command, context, timeout);
        if (!reply && reply.error().kind != ErrorKind::Invalid && !m_firstFailure)
            m_firstFailure = reply.error().withContext(command);
        return reply;
    }

private:
    /// A command is sent once, so that all who read it see the same moment as the file.
    Result<Reply> record(const QString &command, const RunContext &context, Milliseconds timeout)
    {
        const QString file = CommandName(command).fileName();
        const QString line = Profile().inOwnWords(command);
        if (const auto known = m_saved.find(file); known != m_saved.end()) {
            if (known->second.first != line)
                return Error{Tr::tr("'%1' and '%2' would be saved under one name.").arg(known->second.first, line)};
            return known->second.second;
        }
        const Reply reply = LABGATE_GET(m_device.read(command, context.silent(), timeout));
        const bool printsRefusal = reply.accepted() || !vendorPlatform().isEmpty();
        LABGATE_TRY(writePrivateFile(m_folder + '/' + file, printsRefusal ? reply.output : reply.refusal().toUtf8()));
        m_saved[file] = {line, reply};
        return reply;
    }

    Device &m_device;
    std::optional<Error> m_firstFailure;
    const QString m_folder;
    std::mutex m_mutex;
    /// The command and its answer, by the file's name.
    std::map<QString, std::pair<QString, Reply>> m_saved;
};

/// From what the device says of its version. FRR's folders often lack that.
QString platformIn(const QString &folder)
{
    static const std::pair<QString, QRegularExpression> marks[] = {
        {"nxos", QRegularExpression("NX-OS|Nexus")},
        {"iosxr", QRegularExpression("IOS XR")},
        {"iosxe", QRegularExpression("IOS[ -]XE")},
        {"ios", QRegularExpression(R"(Cisco IOS|IOS \(tm\))")},
        {"eos", QRegularExpression(R"(Arista|[cv]EOS|"internalBuildId")")},
        {"junos", QRegularExpression("(?i)junos")}};
    for (const QString &command : QStringList{"show version", "show version json"}) {
        const Result<QByteArray> output = savedAnswer(folder, command);
        for (const auto &[platform, mark] : marks) {
            if (output && QString::fromUtf8(output->left(8192)).contains(mark))
                return platform;
        }
    }
    return "frr";
}

/// The `os` and `groups` of each device that the folder's table lists, by its name in lower case.
Result<QHash<QString, JsonObject>> listedDevices(const QString &path)
{
    static const QRegularExpression gap(R"([\s,;"]+)");
    QHash<QString, JsonObject> listed;
    const QStringList lines = unixText(QFile::exists(path) ? LABGATE_GET(readText(path)) : QString()).split('\n');
    for (qsizetype i = 0; i < lines.size(); ++i) {
        const QStringList cells = lines[i].split(gap, Qt::SkipEmptyParts);
        if (cells.isEmpty() || cells.front().startsWith('#') || cells.value(1).toLower() == u"platform")
            continue;
        const Result<Profile> profile = cells.size() > 1
                                            ? loadProfile(cells[1])
                                            : badInput(Tr::tr("A line needs a device's name and its platform."));
        if (!profile)
            return profile.error().withContext(path + ':' + QString::number(i + 1));
        listed[cells.front().toLower()] = {{"os", json(profile->name)}, {"groups", json(cells.mid(2))}};
    }
    return listed;
}

} // namespace

Result<Testbed> savedTestbed(const QString &folder)
{
    const auto listed = LABGATE_GET(listedDevices(folder + '/' + platformsFile));
    Testbed testbed{.path = folder, .name = QDir(folder).dirName(), .isSavedOutput = true};
    const QDir top = devicesFolder(folder);
    for (const QString &name : top.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
        if (name == u"configs" && top.path() == QDir(folder).path())
            continue;
        const JsonObject values = listed.contains(name.toLower())
                                      ? listed[name.toLower()]
                                      : JsonObject{{"os", json(platformIn(top.filePath(name)))}};
        testbed.devices.push_back({name, YamlNode::fromJson(values)});
    }
    if (testbed.devices.empty())
        return badInput(Tr::tr("%1 must hold a folder for each router, with a file for each command.").arg(folder));
    return testbed;
}

std::unique_ptr<Device> savedDevice(const Testbed &testbed, const TestbedDevice &device, const Result<Profile> &profile)
{
    return std::make_unique<SavedDevice>(testbed.path, device, profile);
}

Reply savedReply(const Profile &profile, const QByteArray &output)
{
    QByteArrayList lines = output.split('\n');
    const auto isFrame = [&](const QByteArray &line) {
        return line.trimmed().isEmpty() || QString::fromUtf8(line.trimmed()).contains(profile.decoration);
    };
    lines.erase(lines.begin(), std::ranges::find_if_not(lines, isFrame));
    while (!lines.isEmpty() && isFrame(lines.back()))
        lines.removeLast();
    return profile.judged({.output = lines.isEmpty() ? QByteArray() : lines.join('\n') + '\n'});
}

Result<QByteArray> readSavedOutput(const QString &path, const QString &command)
{
    QFile file(path);
    LABGATE_TRY(checkOutputSize(file.size()));
    if (!file.open(QIODevice::ReadOnly))
        return Error{Tr::tr("Cannot read the file %1.").arg(path)};
    const auto content = asUtf8(file.readAll());
    if (!content)
        return Error{content.error().message}.withContext(path);
    // A row of a BGP table may also start with a word and '>', so the first prompt has a command and the last has none.
    static const QRegularExpression first(
        R"((?i)\A\s*(?:\{[\w:-]+\}\n)?[^\s{["%]{2,}[#$>] ?(?:do |run |sudo )?((?:vtysh|sh|dis|ip ).*)\n)");
    static const QRegularExpression last(R"(\n\K(\{[\w:-]+\}\n)?[^\s{}"*]{2,}[#$>] ?(exit|quit|logout)?\s*\z)");
    // A pager leaves its marker, and then wipes it out with backspaces or spaces.
    static const QRegularExpression paging(
        R"((?m)^ ?(?:--More--|---\(more(?: \d+%)?\)---) ?(?:\x08+ +\x08+|\n| {0,1}(?=\S)))");
    QString text = unixText(QString::fromUtf8(*content)).remove(paging);
    if (const auto typed = first.match(text); typed.hasMatch()) {
        if (!CommandName(typed.captured(1)).isShortFor(CommandName(command)))
            return Error{Tr::tr("%1 holds the output of '%2', which is not that of '%3'.")
                             .arg(path, maskSecrets(typed.captured(1).trimmed()), command)};
        text.remove(0, typed.capturedEnd());
    }
    if (const auto prompt = last.match(text, std::max<qsizetype>(0, text.size() - 512)); prompt.hasMatch())
        text.truncate(prompt.capturedStart());
    return text.toUtf8();
}

Result<std::unique_ptr<OutputRecorder>> OutputRecorder::start(DeviceSet &devices, const Testbed &testbed,
                                                              const QString &folder)
{
    if (folder.isEmpty() || (QDir(folder).exists() && !QDir(folder).isEmpty()))
        return badInput(Tr::tr("%1 is not empty. Output of two moments must not be mixed.").arg(QDir(folder).path()));
    QString table = "node\tplatform\tgroups\n";
    for (const TestbedDevice &device : testbed.devices) {
        if (testbed.takesCommands(device.name))
            table += device.name + '\t' + device.os() + '\t' + device.values["groups"].texts().join(',') + '\n';
    }
    LABGATE_TRY(writePrivateFile(folder + "/.gitignore", "# Saved output may hold the devices' secrets.\n*\n"));
    LABGATE_TRY(writeFile(folder + '/' + platformsFile, table.toUtf8()));
    return std::make_unique<OutputRecorder>(devices, folder);
}

Result<Device *> OutputRecorder::device(const QString &name)
{
    Device *const real = LABGATE_GET(m_devices.device(name));
    const std::scoped_lock lock(m_mutex);
    std::unique_ptr<Device> &recording = m_recording[name];
    if (!recording)
        recording = std::make_unique<RecordingDevice>(*real, m_folder + '/' + name);
    return recording.get();
}

QStringList OutputRecorder::failures() const
{
    QStringList causes;
    for (const auto &[name, device] : m_recording) {
        if (const auto &failure = static_cast<const RecordingDevice &>(*device).firstFailure())
            causes << failure->withContext(name).message;
    }
    return causes;
}

} // namespace labgate
