#pragma once

#include "core/yaml/YamlPatch.h"
#include "review/Review.h"
#include "review/compare/Differences.h"

namespace labgate {
struct GateFile;
}

namespace labgate::review {

enum class Intent { Unmarked, Intended, Unintended };

/// As files spell it.
QString intentKey(Intent intent);
QString intentLabel(Intent intent);
inline Outcome outcomeOf(Intent intent)
{
    return intent == Intent::Intended   ? Outcome::Passed
           : intent == Intent::Unmarked ? Outcome::NotRun
                                        : Outcome::Failed;
}

struct Mark {
    Intent intent = Intent::Unmarked;
    QString note;
};

struct SignOff {
    QString by;
    QString at;
    /// Proposal::digest at that time.
    QString inputs;
};

/// What reviewers have said about the change to one topology: `<topology>.review.yaml`.
struct Marks {
    /// The change that was last marked; its folder is absolute.
    Source source;
    /// A checksum of the network that it was a change to.
    QString baseline;
    /// Some were made in a review with a sweep, without which their differences do not show.
    bool sweeps = false;
    /// By Difference::id.
    QHash<QString, Mark> marks;
    std::optional<SignOff> signOff;
};

QString marksPath(const QString &topologyPath);

/// An empty text has no marks.
Marks readMarks(const YamlNode &root, const QString &path, Diagnostics &problems);
/// The same, failing with every problem. A file that does not exist has no marks either.
Result<Marks> loadMarks(const QString &path);

/// Edits of the file. The first also sets its version, and belongs in every batch.
YamlEdits sourceEdits(const QString &path, const Source &source);
/// A checksum of the network that the change is to.
QString baselineOf(const Review &review);
/// So that the mark of an earlier change cannot excuse the same difference when it comes back by accident.
void tieIdsToBaseline(Review &review);
/// Goes with each mark. On another baseline it removes the marks of earlier changes.
YamlEdits baselineEdits(const Review &review, const Marks &marks);
YamlEdit markEdit(const Difference &difference, const Mark &mark);
YamlEdits signOffEdits(const Review &review, const QString &name);
/// Applies them to the file, which need not exist.
Result<> editMarks(const QString &path, const YamlEdits &edits);

/// Where a review stands, given its marks.
struct Standing {
    enum class Signature { None, Valid, Void };

    /// Error if the review broke off, or a check could not be observed.
    Outcome outcome = Outcome::Error;
    int unmarked = 0;
    int unintended = 0;
    int intended = 0;
    int blockingChecks = 0;
    bool rollsBack = true;
    Signature signature = Signature::None;

    /// One sentence.
    QString text;
    /// Another, unless there is no sign-off.
    QString signatureText;
};

Standing standingOf(const Review &review, const Marks &marks);

/// Fails, saying why, unless the review passes and its inputs are still as it read them.
Result<> checkSignable(const Review &review, const Marks &marks);

/// Where a signed-off change goes, relative to the topology's folder: `changes/<lab>-<digest>`.
QString changeFolder(const Review &review);

/// Writes a job, its parameters and two plans that send exactly the reviewed commands, and that refuse to if a device's
/// config is not the reviewed one. The secrets in the parameters are sealed. Returns the command that runs it, or
/// nothing if the change sends nothing.
Result<QString> writeChangeJob(const Review &review, const QString &signer);

/// The devices that the job in a change's folder changes, each with its running configs before and after.
Result<std::vector<DeviceChange>> readSignedChanges(const QString &project, const QString &folder);

/// Additions to a topology file that hold the network to one side of a difference: checks or, for a weakness, a
/// scenario. They cover its first few rows, and leave out what the file has already. Empty if no check can say it.
YamlEdits checksFor(const Difference &difference, bool keepsAfter, const GateFile &file);

} // namespace labgate::review
