#pragma once

#include "Connection.h"
#include "JobName.h"
#include "core/json/Json.h"

#include <QTemporaryDir>

#include <QString>
#include <condition_variable>

namespace labgate {
class PlanNetwork;
}

namespace labgate::python {

/// The user's Python for one run, started with its first test. Each test gets a process of its own, forked from one
/// that has done as much of its importing as can be shared; huginn/_processes.py shows the tree. They all end with this
/// object, or with Labgate. Any thread may call it.
class Interpreter
{
public:
    ~Interpreter();

    Result<std::unique_ptr<Connection>> open(const JobName &job, TestRun &test);
    /// After every open(), when the job is imported or the test has ended. `report` is the process's "imported"
    /// message.
    void noteImport(const JobName &job, JsonView report);
    bool wasImported(const JobName &job);

    /// With what the program wrote if it could not start.
    Error failure() const;
    /// These hold after open().
    const QString &program() const { return m_program; }
    const QString &outputFolder() const { return m_outputFolder; }

private:
    /// The template, or a host.
    struct Forker {
        Descriptor control;
        /// Made ready on another core while tests run one by one.
        std::unique_ptr<Connection> spare;

        /// Null if it takes no request now.
        Result<std::unique_ptr<Connection>> fork() const;
        Result<std::unique_ptr<Connection>> take(bool keepsSpare);
    };

    struct Module {
        /// Other tests wait for its first import until then. Zero once that is over.
        Clock::time_point patience;
        bool canFork = false;
        Forker host;
    };

    Result<> start(TestRun &test);
    void awaitImport(const QString &key, std::unique_lock<std::mutex> &lock, const std::stop_token &stop);
    Result<> addHost(Module &module, const JobName &job);

    std::mutex m_mutex;
    std::condition_variable_any m_imported;
    std::optional<Result<>> m_started;
    QString m_program;
    QString m_outputFolder;
    std::optional<QTemporaryDir> m_scratch;
    int m_process = 0;
    Forker m_template;
    Descriptor m_complaints;
    std::map<QString, Module> m_modules;
    QString m_firstModule;
    int m_hosts = 0;
};

/// As the `huginn` package takes it.
Json toJson(const JobName &job);

/// What a job sees as `context.testbed`. It holds the secrets that the testbed gives, and none from the keychain.
Json inventoryOf(const PlanNetwork &network);

/// The frames in Python's own account of a fatal signal, as a traceback has them.
QString stackOfCrash(const QByteArray &printed);

/// "\njobs/x.py:12" for the innermost frame, of the project's own if there are any. Empty without frames.
QString placeIn(const QString &traceback, const QString &project);

} // namespace labgate::python
