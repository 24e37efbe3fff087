#pragma once

#include "DataJob.h"
#include "changes/ChangeStep.h"

namespace labgate {

enum class Destination;

/// What a device showed.
struct Gathered {
    /// The collection.
    Json objects;
    /// The input of `objects`.
    Json parsed;
    /// Why the job does not concern the device; `objects` is then null.
    QString unsupported;
    /// The parts of a topic that could not be had, such as routes that were not saved.
    QStringList gaps;
};

/// An object that a change job is to act on.
struct ChangeObject {
    QString id;
    /// Its record in the parameter file, just before the change, and now; each null if there is none.
    Json saved;
    Json before;
    Json after;
};

/// Runs a job's programs for one device. It is cheap to make, and all that it is given must outlive it.
class JobPrograms
{
public:
    using Read = std::function<Result<Reply>(const QString &device, const QString &command)>;

    /// `knobs` comes from DataJob::knobsFrom(), and `model` is the plan's data model or null.
    JobPrograms(const DataJob &job, Evaluator &evaluator, const QString &device, QString os, const JsonObject &knobs,
                const Json &model, std::stop_token stop);

    Result<Gathered> gather(const Read &read) const;

    /// One answer for each object. `eligible` judges `after`, and is false where that is null.
    Result<std::vector<bool>> eligible(const std::vector<ChangeObject> &objects) const;
    Result<std::vector<bool>> confirmed(const std::vector<ChangeObject> &objects, Milliseconds elapsed) const;
    Result<std::vector<bool>> restored(const std::vector<ChangeObject> &objects) const;
    /// The job's own words for why `after` is not eligible. Empty if it has none.
    QString obstacle(const ChangeObject &object) const;
    /// One answer for each `{expected, current}`.
    Result<std::vector<bool>> matching(JsonArray pairs) const;

    /// The steps for each object. They contact no device, and start no evaluator unless a step has a `when`.
    Result<std::vector<ChangeSteps>> applySteps(const std::vector<ChangeObject> &objects) const;
    Result<std::vector<ChangeSteps>> undoSteps(const std::vector<ChangeObject> &objects) const;

    enum class Input { Output, Object };
    /// Compiles one of the job's programs as it would be run.
    Result<> check(const QString &program, Input input) const;

private:
    /// These two note in `gathered` what the device does not support or show.
    Result<Json> readCommand(const Reading &reading, const Read &read, Gathered &gathered) const;
    Result<Json> readTopic(const Reading &reading, const Read &read, Gathered &gathered) const;
    Result<Json> parse(const Reading &reading, const QString &command, const Reply &reply) const;
    Result<std::vector<bool>> judge(const QString &key, const QString &condition, JsonArray cases) const;
    Result<std::vector<ChangeSteps>> fill(const std::vector<StepTemplate> &templates,
                                          const std::vector<ChangeObject> &objects) const;
    Result<QString> fillText(const QString &text, Destination destination, const ChangeObject &object) const;
    Result<ChangeStep> fillStep(const StepTemplate &step, const ChangeObject &object) const;
    Result<Json> run(const QString &key, const QString &program, const Json &input, JsonObject variables = {}) const;

    const DataJob &m_job;
    Evaluator &m_evaluator;
    Json m_device;
    QString m_os;
    Json m_knobs;
    const Json &m_model;
    std::stop_token m_stop;
};

/// The objects that a change job's parameter file lists for a device. Fails if the collection is no mapping.
Result<std::vector<ChangeObject>> chosenObjects(const DataJob &job, JsonView parameters, const QString &device);

} // namespace labgate
