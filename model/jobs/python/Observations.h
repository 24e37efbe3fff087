#pragma once

#include "JobName.h"
#include "ListedNames.h"
#include "jobs/archetypes/SeenObjectStore.h"
#include "jobs/run/TestRun.h"

namespace labgate::python {

/// What a Python job has seen of the devices and objects that its parameter file lists. The job gives its own verdict,
/// and this turns a pass into an error if the job cannot have observed them. Threads may share it.
class Observations
{
public:
    Observations(TestRun &test, Archetype archetype, const JobName &job, const QString &source);

    bool judgesNames() const { return m_archetype != Archetype::Change && m_archetype != Archetype::Volatile; }
    /// Whether the job's code may run more often than the plan says.
    bool onlyReads() const;

    void noteReading(const QString &device, const QString &command, const Result<ReadReply> &read);
    /// What the job says that it has read over a connection of its own.
    void noteOwnReading(const QString &device, const QString &output);
    /// What `gather_state` gave.
    void noteState(JsonView state);
    /// What the job writes into its parameter file by itself.
    void noteSaved(JsonView state);
    /// `used` is the file without the keys that the job ignores. `loaded` is what it took from the file by itself.
    void noteUse(JsonView used, JsonView loaded);
    /// Replies are searched late, since a state usually leaves no name to search them for.
    void searchReplies();
    bool hasUnseenNames();
    /// Records an error for each device on which a pass would rest on nothing.
    void reportGaps();

private:
    /// Digests of what was seen, and where. A state may hold secrets, and these are stored.
    using Marks = QSet<QString>;

    struct Listed {
        std::vector<ListedName> names;
        /// The job may have held these against a reply, since it had them outside `compare_state`.
        QSet<QString> loaded;
        Marks learned;
    };
    struct Readings {
        /// By command, its last reply.
        QMap<QString, QString> replies;
        /// By command, why its last reading failed.
        QMap<QString, QString> failures;
        /// By command, the replies from which the last state was made.
        QMap<QString, QString> gathered;
        QString unsupported;
        bool hasAnswered = false;
    };

    void list(JsonView file);
    Viewpoint viewpoint(const QString &device) const;
    void keep(const QString &device, const Marks &marks);
    Marks marksOf(const QString &device) const;
    std::vector<ListedName> notInState(const QString &device, const Marks &marks) const;
    void search(const QString &device, const QStringList &replies);
    bool isOverlooked(const QString &device, const QString &name) const;
    void reportReadings(const QSet<QString> &accountedFor);
    void reportUnread(const QString &device);
    void reportNames(const QString &device, const QString &sent);

    TestRun &m_test;
    const Archetype m_archetype;
    const QString m_jobName;
    const QString m_source;
    const JsonObject m_code;
    std::mutex m_mutex;
    /// By device. What stands beside `devices` is one entry for all the targets, under an empty name.
    std::map<QString, Listed> m_listed;
    std::map<QString, Readings> m_readings;
    bool m_hasState = false;
};

} // namespace labgate::python
