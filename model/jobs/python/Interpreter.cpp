#include "Interpreter.h"

#include "PythonSettings.h"
#include "core/Tr.h"
#include "core/system/Files.h"
#include "core/system/Process.h"
#include "device/remote/TestbedDevices.h"
#include "jobs/run/PlanNetwork.h"
#include "jobs/run/RunState.h"
#include "jobs/run/TestRun.h"

#include <QDirIterator>

#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <QDir>
#include <QRegularExpression>
#include <array>
#include <csignal>
#include <cstring>

namespace labgate::python {
namespace {

constexpr Milliseconds importPatience{2000};
constexpr Milliseconds endingPatience{2000};
/// Each takes a few megabytes. The tests of further modules import them anew.
constexpr int mostHosts = 64;
constexpr qsizetype librariesInOneRequest = 500;

const QString resourceFolder = ":/python/";

/// The working directory leaves the path first, or a project's `random.py` would stand in for Python's.
constexpr auto bootstrap = "import sys; sys.path[:] = filter(None, sys.path); "
                           "labgate, run = open(3, 'rb').read().split(b'\\0'); exec(labgate); main(run)";

QByteArray bundleFor(const TestRun &test)
{
    JsonObject sources;
    for (QDirIterator files(resourceFolder + "huginn", QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString path = files.next();
        sources[path.mid(resourceFolder.size()).toStdString()] = json(*readText(path));
    }
    return *readFile(resourceFolder + "boot.py") + '\0' +
           compactJson(JsonObject{{"sources", std::move(sources)},
                                  {"testbed", inventoryOf(test.network())},
                                  {"data_model", test.dataModel()}});
}

/// Never waits: a process that is still importing finds the request later.
bool request(const Descriptor &control, const Json &what, const std::vector<int> &descriptors = {})
{
    QByteArray text = compactJson(what);
    iovec content{text.data(), size_t(text.size())};
    msghdr message{.msg_iov = &content, .msg_iovlen = 1};
    alignas(cmsghdr) std::array<char, CMSG_SPACE(2 * sizeof(int))> rights{};
    if (const size_t bytes = descriptors.size() * sizeof(int); bytes > 0) {
        message.msg_control = rights.data();
        message.msg_controllen = CMSG_SPACE(bytes);
        cmsghdr *header = CMSG_FIRSTHDR(&message);
        *header = {.cmsg_len = CMSG_LEN(bytes), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS};
        std::memcpy(CMSG_DATA(header), descriptors.data(), bytes);
    }
    return sendmsg(control.get(), &message, MSG_NOSIGNAL | MSG_DONTWAIT) >= 0;
}

/// Every value is text, even a password of digits.
JsonObject credentialsFrom(const YamlNode &credentials)
{
    JsonObject all;
    for (const YamlEntry &credential : credentials.entries()) {
        JsonObject &fields = all[credential.key.text().toStdString()].emplace_object();
        for (const YamlEntry &field : credential.value.entries())
            fields[field.key.text().toStdString()] = json(field.value.text());
    }
    return all;
}

qint64 usualPort(const YamlNode &connection)
{
    const QString &protocol = connection["protocol"].text();
    return protocol == u"ssh" ? 22 : protocol == u"netconf" ? 830 : connection["scheme"].text() == u"http" ? 80 : 443;
}

JsonObject connectionsFrom(const YamlNode &connections)
{
    JsonObject all;
    for (const auto &[name, connection, isMerged] : connections.entries()) {
        JsonObject keys = connection.toJson().as_object();
        for (const char *key : {"protocol", "host", "credential"})
            keys[key] = json(connection[QString::fromLatin1(key)].text());
        keys["port"] = connection["port"].integer(usualPort(connection));
        keys.erase("options");
        all[name.text().toStdString()] = std::move(keys);
    }
    return all;
}

} // namespace

Json toJson(const JobName &job)
{
    return JsonObject{{"file", json(job.file)}, {"module_name", json(job.module)}, {"class_name", json(job.className)}};
}

Result<std::unique_ptr<Connection>> Interpreter::Forker::fork() const
{
    auto line = LABGATE_GET(socketPair(SOCK_STREAM));
    auto output = LABGATE_GET(pipeEnds());
    if (!request(control, JsonObject(), {line.far.get(), output.far.get()}))
        return std::unique_ptr<Connection>();
    return std::make_unique<Connection>(std::move(line.near), std::move(output.near));
}

Result<std::unique_ptr<Connection>> Interpreter::Forker::take(bool keepsSpare)
{
    if (!control)
        return std::unique_ptr<Connection>();
    auto connection = spare ? std::move(spare) : fork();
    if (auto next = keepsSpare && connection && *connection ? fork() : Error())
        spare = *std::move(next);
    return connection;
}

Interpreter::~Interpreter()
{
    m_template = Forker();
    for (const auto start = Clock::now(); m_process > 0 && waitpid(m_process, nullptr, WNOHANG) == 0;) {
        if (since(start) > endingPatience)
            kill(-m_process, SIGKILL);
        std::this_thread::sleep_for(Milliseconds(1));
    }
}

Result<> Interpreter::start(TestRun &test)
{
    const auto program = LABGATE_GET(findInterpreter(test.project(), test.run().options.python));
    m_program = program;
    m_outputFolder =
        test.outputFolder().isEmpty() ? m_scratch.emplace().path() : QDir(test.outputFolder()).absolutePath();
    QDir().mkpath(m_outputFolder);

    auto control = LABGATE_GET(socketPair(SOCK_SEQPACKET));
    auto complaints = LABGATE_GET(memoryFile({}));
    // In memory, since it may hold the testbed's secrets.
    const auto bundle = LABGATE_GET(memoryFile(bundleFor(test)));
    const auto process =
        LABGATE_GET(spawn({.program = m_program,
                           .arguments = {"-c", QLatin1String(bootstrap)},
                           .descriptors = {control.far.get(), complaints.get(), complaints.get(), bundle.get()},
                           .folder = test.project()}));
    m_process = process;
    m_template.control = std::move(control.near);
    m_complaints = std::move(complaints);
    return {};
}

Error Interpreter::failure() const
{
    std::array<char, 4096> text{};
    const ssize_t count = pread(m_complaints.get(), text.data(), text.size(), 0);
    const QString complaint = QString::fromUtf8(text.data(), std::max<ssize_t>(count, 0));
    return {Tr::tr("%1 did not run the job. %2").arg(m_program, complaint).trimmed()};
}

void Interpreter::awaitImport(const QString &key, std::unique_lock<std::mutex> &lock, const std::stop_token &stop)
{
    if (const auto known = m_modules.find(key); known != m_modules.end()) {
        const Clock::time_point &patience = known->second.patience;
        m_imported.wait_until(lock, stop, Clock::time_point(patience), [&] { return patience < Clock::now(); });
    }
}

Result<> Interpreter::addHost(Module &module, const JobName &job)
{
    auto control = LABGATE_GET(socketPair(SOCK_SEQPACKET));
    if (request(m_template.control, JsonObject{{"job", toJson(job)}}, {control.far.get()})) {
        module.host.control = std::move(control.near);
        ++m_hosts;
    }
    return {};
}

Result<std::unique_ptr<Connection>> Interpreter::open(const JobName &job, TestRun &test)
{
    const std::stop_token stop = test.context().stop;
    std::unique_lock lock(m_mutex);
    if (!m_started) {
        m_started = start(test);
        m_firstModule = job.key();
    }
    LABGATE_TRY(*m_started);
    // The first job's libraries are most likely everybody's, and one import of them is cheaper than thirty at once.
    awaitImport(m_firstModule, lock, stop);
    awaitImport(job.key(), lock, stop);
    Module &module = m_modules.try_emplace(job.key(), Clock::now() + importPatience).first->second;
    if (module.canFork && !module.host.control && m_hosts < mostHosts)
        LABGATE_TRY(addHost(module, job));

    const bool keepsSpare = test.run().runningTests == 1;
    for (;;) {
        for (Forker *forker : {&module.host, &m_template}) {
            if (auto connection = forker->take(keepsSpare); !connection || *connection)
                return connection;
        }
        if (pollfd closed{m_template.control.get()}; poll(&closed, 1, 0) > 0)
            return failure();
        lock.unlock();
        LABGATE_TRY(pause(Milliseconds(10), stop));
        lock.lock();
    }
}

bool Interpreter::wasImported(const JobName &job)
{
    const std::lock_guard lock(m_mutex);
    return m_modules[job.key()].patience == Clock::time_point();
}

void Interpreter::noteImport(const JobName &job, JsonView report)
{
    const std::lock_guard lock(m_mutex);
    Module &module = m_modules[job.key()];
    if (std::exchange(module.patience, {}) == Clock::time_point())
        return;
    module.canFork = report["can_fork"].isTrue();
    const QStringList libraries = report["libraries"].texts();
    for (qsizetype i = 0; i < libraries.size(); i += librariesInOneRequest) {
        request(m_template.control, JsonObject{{"libraries", json(libraries.mid(i, librariesInOneRequest))}});
        m_template.spare.reset();
    }
    m_imported.notify_all();
}

Json inventoryOf(const PlanNetwork &network)
{
    const Testbed none;
    const Testbed &testbed = network.testbed() ? network.testbed()->testbed() : none;
    JsonObject devices;
    for (const PlanDevice &device : network.inventory())
        devices[device.name.toStdString()] = {{"os", json(device.os)}, {"groups", json(device.groups)}};
    for (const TestbedDevice &device : testbed.devices) {
        Json *entry = devices.if_contains(device.name.toStdString());
        if (entry)
            entry->get_object()["metadata"] = device.values["metadata"].toJson();
        // A lab's node must not lead a job to the real device of its name.
        if (entry && network.isReal(device.name)) {
            entry->get_object()["credentials"] = credentialsFrom(device.values["credentials"]);
            entry->get_object()["connections"] = connectionsFrom(device.values["connections"]);
        }
    }
    return JsonObject{{"name", json(testbed.name)},
                      {"credentials", credentialsFrom(testbed.credentials)},
                      {"devices", std::move(devices)}};
}

QString stackOfCrash(const QByteArray &printed)
{
    static const QRegularExpression frame(R"re((?m)^  File "([^<"][^"]*)", line (\d+) in (.*))re");
    const qsizetype start = printed.lastIndexOf("Fatal Python error");
    QString stack;
    for (const auto &match : frame.globalMatch(start < 0 ? QString() : QString::fromUtf8(printed.mid(start)))) {
        if (!match.captured(1).contains("/asyncio/")) {
            stack.prepend(QString("  File \"%1\", line %2, in %3\n")
                              .arg(match.captured(1), match.captured(2), match.captured(3)));
        }
    }
    return stack;
}

QString placeIn(const QString &traceback, const QString &project)
{
    static const QRegularExpression frame(R"re(File "(/[^"]+)", line (\d+))re");
    const QDir folder(QDir(project).canonicalPath());
    QString place;
    bool isInProject = false;
    for (const auto &match : frame.globalMatch(traceback)) {
        const QString relative = folder.relativeFilePath(QFileInfo(match.captured(1)).canonicalFilePath());
        const bool isOwn = !relative.isEmpty() && !relative.startsWith("..") && !relative.contains("/site-packages/");
        if (isOwn || !isInProject)
            place = '\n' + (isOwn ? relative : match.captured(1)) + ':' + match.captured(2);
        isInProject |= isOwn;
    }
    return place;
}

} // namespace labgate::python
