#pragma once

#include "jobs/Job.h"

namespace labgate {

class Sealer;

/// A parameter file's text as an object. Fails with "line:column: message", also on a key that stands twice.
Result<Json> parseParameters(const QByteArray &bytes);

/// As Huginn writes it: two-space indent, keys in their order, only ASCII, and no final newline.
QByteArray formatParameters(const Json &parameters);

/// What the last learning saw, before anybody curated it.
struct Learned {
    /// In the shape of the parameter file.
    Json candidates;
    /// By device, PlanNetwork::endpoint() at that time.
    QHash<QString, QString> endpoints;
    /// The file had been edited by then. It stays curated even if the network comes to look just like it.
    bool wasCurated = false;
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
    /// Without endpoints.
    Learned learned;
    std::vector<LearnedDifference> differences;
};

/// Merges fresh state into a file, which may be null for none. A device that `fresh` leaves out was not looked at, and
/// one that is null there has nothing to store. Only what is still as it was learned `before` follows the network; a
/// curated change or gate gains and loses no object. With `takesCurrent`, edited values follow it too, except a
/// change's and a gate's.
Merged mergeLearned(Archetype archetype, const Json &file, const std::optional<Learned> &before, const Json &fresh,
                    bool takesCurrent);

/// The parameter files of a project, and their candidates in `.labgate/learned/`. Their secrets are sealed on the
/// way to the disk, and opened on the way back.
class ParameterStore
{
public:
    ParameterStore(QString project, QString folder);
    /// The same files with their secrets left as they are, for what edits or copies their text.
    ParameterStore verbatim() const;

    /// Fails for an ID that would lead out of the folder.
    Result<QString> path(const QString &testId) const;
    bool exists(const QString &testId) const;
    Result<Json> load(const QString &testId) const;
    /// Leaves the file alone if it says the same. `sealer` may know of further secrets.
    Result<> save(const QString &testId, const Json &parameters, Sealer *sealer = nullptr) const;

    /// Tells the sealer what is sealed in the file.
    void noteSecrets(const QString &testId, Sealer &sealer) const;

    /// Nothing if this test was never learned here.
    std::optional<Learned> learned(const QString &testId) const;
    Result<> saveLearned(const QString &testId, const Learned &learned, Sealer *sealer = nullptr) const;

private:
    QString learnedPath(const QString &testId) const;
    Result<Json> toStored(const Json &plain, const Json &former, Sealer *sealer) const;
    Result<Json> fromStored(Json stored, const QByteArray &text) const;

    QString m_project;
    QString m_folder;
    bool m_isVerbatim = false;
};

} // namespace labgate
