#pragma once

#include "jobs/run/TestRun.h"

#include <QSet>

namespace labgate::python {

/// `context.results` and `context.parameters`: it turns the process's messages into a test's result and files.
class Recorder
{
public:
    /// `archetype` is the apparent one.
    Recorder(TestRun &test, Archetype archetype);

    void check(JsonView message);
    /// A check of the framework's own, by its kind.
    void finding(JsonView message);
    void section(JsonView message);
    void leftOut(JsonView message);
    /// Raises a doubt if the file chooses all of them, and has no record that could tell whether a person meant that.
    void candidates(JsonView message);
    /// What the checks so far roll up to.
    Status status() const;

    /// Gives whether the run goes on to make the change.
    Result<Json> learn(JsonView message);
    Result<Json> save(JsonView message);
    /// Logs a device's observations, and gives the ones before them by series.
    Result<Json> observe(JsonView message);

private:
    Result<> store(Archetype archetype, const Json &state);

    TestRun &m_test;
    Archetype m_archetype;
    QSet<QString> m_targets;
};

} // namespace labgate::python
