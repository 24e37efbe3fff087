#include "Interpreter.h"

#include "Inventory.h"
#include "PythonSettings.h"
#include "core/Tr.h"
#include "core/system/Files.h"
#include "core/system/Process.h"
#include "jobs/run/RunState.h"
#include "jobs/run/TestRun.h"

#include <QDirIterator>

#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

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

} // namespace

Json toJson(const JobName &job)
{
    return JsonObject{{"file", json(job.file)}, {"module_name", json(job.module)}, {"class_name", json(job.className)}};
}

Result<std::unique_ptr<Connection>> Interpreter::Forker::fork() const
{
    auto line = socketPair(SOCK_STREAM);
    LABGATE_TRY(line);
    auto output = pipeEnds();
    LABGATE_TRY(output);
    if (!request(control, JsonObject(), {line->far.get(), output->far.get()}))
        return std::unique_ptr<Connection>();
    return std::make_unique<Connection>(std::move(line->near), std::move(output->near));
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
    const auto program = findInterpreter(test.project(), test.run().options.python);
    LABGATE_TRY(program);
    m_program = *program;
    m_outputFolder =
        test.outputFolder().isEmpty() ? m_scratch.emplace().path() : QDir(test.outputFolder()).absolutePath();
    QDir().mkpath(m_outputFolder);

    auto control = socketPair(SOCK_SEQPACKET);
    LABGATE_TRY(control);
    auto complaints = memoryFile({});
    LABGATE_TRY(complaints);
    // In memory, since it may hold the testbed's secrets.
    const auto bundle = memoryFile(bundleFor(test));
    LABGATE_TRY(bundle);
    const auto process =
        spawn({.program = m_program,
               .arguments = {"-c", QLatin1String(bootstrap)},
               .descriptors = {control->far.get(), complaints->get(), complaints->get(), bundle->get()},
               .folder = test.project()});
    LABGATE_TRY(process);
    m_process = *process;
    m_template.control = std::move(control->near);
    m_complaints = *std::move(complaints);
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
    auto control = socketPair(SOCK_SEQPACKET);
    LABGATE_TRY(control);
    if (request(m_template.control, JsonObject{{"job", toJson(job)}}, {control->far.get()})) {
        module.host.control = std::move(control->near);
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

} // namespace labgate::python
