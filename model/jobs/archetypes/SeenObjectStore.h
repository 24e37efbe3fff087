#pragma once

#include "core/json/Json.h"
#include "jobs/parameters/Parameters.h"
#include "plans/files/Schedule.h"
#include "results/Events.h"

#include <QSet>

#include <mutex>

namespace labgate {

class PlanNetwork;
struct RunState;

/// Where a gate looks. What was seen from one viewpoint says nothing of another.
struct Viewpoint {
    /// The name of the job's file.
    QString job;
    /// The device, with the address of a real one and a digest of the way in which it is read.
    QString place;
};

/// `way` holds whatever may alter what the job reads.
Viewpoint viewpointOf(const QString &jobName, const JsonObject &way, const PlanNetwork &network, const QString &device);
Viewpoint viewpointOf(const DataJob &job, JsonObject knobs, const PlanNetwork &network, const QString &device);

/// The names that gates have seen, in this run or an earlier one. A gate can wait for an object to disappear only if
/// Labgate has seen that object. This catches a misspelt name. Threads may share it.
class SeenObjectStore
{
public:
    explicit SeenObjectStore(const QString &project);

    void note(const Viewpoint &viewpoint, const Json &objects);
    /// All that was noted, as nested mappings of names.
    Json seen(const Viewpoint &viewpoint);
    /// Those of the listed objects that were never seen, each as its path.
    QList<QStringList> unseen(const Viewpoint &viewpoint, JsonView listed);
    /// Keeps what is new for later runs. If that fails, they only know less.
    void store();

private:
    Json &namesAt(const Viewpoint &viewpoint);

    ParameterStore m_store;
    std::mutex m_mutex;
    /// By Viewpoint::job.
    std::map<QString, Json> m_names;
    QSet<QString> m_changed;
};

/// The error for names whose absence proves nothing.
QString neverSeen(const QStringList &places);

/// A test that waits for an absence or, being code, may do so.
struct AbsenceGate {
    const Job *job = nullptr;
    TestAddress address;
    QStringList devices;
};

/// Reads the devices on which the run's absence gates list something unseen, while that may still be there.
void lookAhead(RunState &run, const RunContext &context);

/// What a mapping or a list holds, by name. The items of a list have no content.
std::vector<std::pair<QString, JsonView>> namedIn(JsonView value);

/// Objects, each as its path.
struct Whereabouts {
    QList<QStringList> present;
    QList<QStringList> missing;
};

/// Which of the objects that `listed` names are in `current`. Names match in any letter case, addresses in any
/// spelling, and interfaces also when abbreviated.
Whereabouts locate(JsonView listed, JsonView current);

} // namespace labgate
