#pragma once

#include "Parameters.h"
#include "results/Events.h"

#include <QSet>

#include <mutex>

namespace labgate {

struct RunState;

/// The names that the jobs of absence gates have seen on each device, in this run or an earlier one. Only a name that
/// was there can be said to have gone; any other may be misspelt. Threads may share it.
class Sightings
{
public:
    explicit Sightings(const QString &project);

    void note(const DataJob &job, const QString &device, const Json &objects);
    /// Those of the listed objects that the job has never seen there, each as its path.
    QList<QStringList> unseen(const DataJob &job, const QString &device, JsonView listed);
    /// Keeps what is new for later runs. If that fails, they only know less.
    void store();

private:
    Json &namesOn(const DataJob &job, const QString &device);

    ParameterStore m_store;
    std::mutex m_mutex;
    /// By the name of the job's file.
    std::map<QString, Json> m_names;
    QSet<QString> m_changed;
};

/// Reads the devices on which the run's absence gates list something unseen, while that may still be there.
void lookAhead(RunState &run, const RunContext &context);

} // namespace labgate
