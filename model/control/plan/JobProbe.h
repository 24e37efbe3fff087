#pragma once

#include "ParameterTable.h"
#include "jobs/JobPrograms.h"

// Looks at what a job would see and send, without running it. These block, and change no device.

namespace labgate {

class PlanNetwork;

/// A job file with all that its programs need.
struct JobSetting {
    std::shared_ptr<const Job> job;
    /// As the file has them, with their secrets sealed. Null for none.
    std::shared_ptr<const Json> parameters;
    Json model;
    QStringList targets;
    /// The `os` of each device.
    QHash<QString, QString> systems;
};

/// Reads the targets afresh. Secrets are sealed, so the state compares with the file and may be put into it.
Result<CurrentState> readCurrent(const JobSetting &setting, PlanNetwork &network, Evaluator &evaluator,
                                 const RunContext &context);

struct DeviceCommands {
    QString device;
    /// Masked.
    QStringList lines;
    /// Why nothing would be sent to it.
    QString obstacle;
};

/// What a change job would send for the objects that the parameters list, by device. Contacts nothing.
Result<std::vector<DeviceCommands>> commandsOf(const JobSetting &setting, Evaluator &evaluator,
                                               const std::stop_token &stop);

/// What one device answers to a job that is being written.
struct JobTrial {
    /// By device and command. They are used again in place of asking.
    QMap<std::pair<QString, QString>, Reply> replies;
    QString os;
    /// The rest is masked, and empty from the stage at which there was a problem.
    QByteArray output;
    std::shared_ptr<const Json> parsed;
    std::shared_ptr<const Json> objects;
    /// For a change job, how many objects meet the precondition.
    std::optional<int> eligible;
    QString problem;
};

/// Without a network, only the replies of `earlier` are used.
JobTrial tryJob(const DataJob &job, const QString &device, const Json &model, const JobTrial &earlier,
                PlanNetwork *network, Evaluator &evaluator, const RunContext &context);

} // namespace labgate
