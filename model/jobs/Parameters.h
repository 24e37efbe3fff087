#pragma once

#include "Job.h"

namespace labgate {

/// A parameter file's text as an object. Fails with line and column, also on a key that stands twice.
Result<Json> parseParameters(const QByteArray &text);

/// As Huginn writes it: two-space indent, keys in their order, only ASCII, and no final newline.
QByteArray formatParameters(const Json &parameters);

/// What the last learning saw, before anybody curated it.
struct Learned {
    /// In the shape of the parameter file.
    Json candidates;
    /// By device, PlanNetwork::endpoint() at that time.
    QHash<QString, QString> endpoints;
};

/// One way in which what was just learned differs from the parameter file.
struct LearnedDifference {
    enum class Kind { New, Gone, Different };

    Kind kind = Kind::New;
    /// Below `devices`: the device, the collection, then identifiers and fields.
    QStringList path;
    /// Null where there is none.
    Json inFile;
    Json current;
    /// The merged file follows the network here. Otherwise it keeps what it had.
    bool isTaken = false;

    /// One sentence.
    QString text() const;
};

struct Merged {
    Json parameters;
    std::vector<LearnedDifference> differences;
};

/// Merges fresh state into a file, which may be null for none. `before` is what was learned last time, or null.
/// Only what is still as it was learned follows the network; a curated change or gate gains and loses no object.
/// With `takesCurrent`, a static job's values follow it even where they were edited.
Merged mergeLearned(Archetype archetype, const Json &file, const Json &before, const Json &fresh, bool takesCurrent);

/// The parameter files of a project, and their candidates in `.labgate/learned/`.
class ParameterStore
{
public:
    ParameterStore(QString project, QString folder);

    /// Fails for an ID that would lead out of the folder.
    Result<QString> path(const QString &testId) const;
    bool exists(const QString &testId) const;
    Result<Json> load(const QString &testId) const;
    Result<> save(const QString &testId, const Json &parameters) const;

    /// Nothing if this test was never learned here.
    std::optional<Learned> learned(const QString &testId) const;
    Result<> saveLearned(const QString &testId, const Learned &learned) const;

private:
    QString learnedPath(const QString &testId) const;

    QString m_project;
    QString m_folder;
};

} // namespace labgate
