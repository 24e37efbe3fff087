#pragma once

#include "Job.h"
#include "core/fields/Field.h"
#include "core/yaml/YamlNode.h"

namespace labgate {

class Evaluator;

/// One command and how its output becomes data, or a topic of the state that all platforms share.
struct Reading {
    enum class Parser { Json, Text, TextFsm, Reader };

    /// The jq variable that it becomes; empty for the one that is the input.
    QString name;
    QString command;
    Parser parser = Parser::Json;
    QString textFsm;
    QString via;
    /// In place of a command.
    QString topic;
    QString vrf;
    /// The knob that holds a block of config, if the output is a config to hold it against.
    QString block;
};

/// A step of `apply` or `undo`, with its placeholders.
struct StepTemplate {
    enum class Kind { Exec, Config, Http, Wait };

    Kind kind = Kind::Exec;
    QString text;
    QString via;
    QString when;
    bool disconnects = false;
    /// For a command: a regular expression for each question, and the answer to it.
    QStringList questions;
    QStringList answers;
};

/// A job file; docs/jobs.md describes the keys. After errors it holds what could be read.
struct DataJob {
    QString path;
    QString text;
    /// As written; missing if the text is not YAML.
    YamlNode root;
    Diagnostics problems;

    Archetype archetype = Archetype::Static;
    QString description;
    QString setup;
    QString procedure;
    QString passCriteria;
    QStringList platforms;
    /// The first is the input of `objects`.
    std::vector<Reading> readings;
    QString objects;
    QString collection;
    QString noun;
    /// With the archetype's own, such as `timeout`.
    JsonObject knobs;

    QString matches;
    bool awaitsAbsence = false;

    QString series;
    QString defaultOperator;

    QString eligible;
    QString precondition;
    QString obstacle;
    /// Empty for all.
    QStringList learnedFields;
    std::vector<StepTemplate> apply;
    QString repeat;
    QString confirm;
    std::vector<StepTemplate> undo;
    QString restored;
    QString action;
    bool isAllOrNothing = false;
    QStringList deviceOrder;

    /// The whole job as it is on the platforms that `per_platform` names. They have no text of their own.
    std::vector<DataJob> variants;

    bool suits(const QString &os) const;
    const DataJob &on(const QString &os) const;
    /// The defaults, overridden by the top of a parameter file. Fails on a value of another type, a negative
    /// number, and a key that looks like a misspelt knob.
    Result<JsonObject> knobsFrom(JsonView parameters) const;
};

/// The keys of a job file of this archetype, for validation and forms.
std::vector<Field> jobFields(Archetype archetype);

/// Runs nothing, so a jq program that does not compile goes unnoticed; see checkPrograms().
DataJob readJob(const QString &text, const QString &path);

/// Compiles the job's jq programs and templates, and adds what is wrong to its problems.
void checkPrograms(DataJob &job, Evaluator &evaluator, const std::stop_token &stop = {});

/// The job must be free of errors.
std::shared_ptr<const Job> runnable(DataJob job);

} // namespace labgate
