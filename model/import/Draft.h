#pragma once

#include "checks/Suite.h"
#include "lab/boot/LabLimit.h"

#include <QMap>

namespace labgate {

/// Something that a person should know about an import or export. It holds no secret.
struct ImportNote {
    enum class Kind { Guess, LeftOut, Advice };

    Kind kind = Kind::Guess;
    /// A node, an endpoint or a file; may be empty.
    QString subject;
    QString text;
};

QString headingOf(ImportNote::Kind kind);

/// What the source cannot tell.
struct ImportQuestion {
    /// The key of its answer: "r1:swp1".
    QString id;
    QString text;
    /// What an answer looks like.
    QString form;
    QStringList choices;
    /// Used while there is no answer; empty if nothing points anywhere.
    QString guess;
    /// The answer is, or may be, a file.
    bool takesFile = false;
    QString answer;
    /// What is wrong with the answer, which is then not used.
    QString problem;

    bool isOpen() const { return answer.isEmpty() && guess.isEmpty(); }
};

struct ImportChoices {
    QMap<QString, QString> answers;
    /// What the person wants left out. No starter check misses it.
    QStringList exclude;
    /// What a trial has found that the lab cannot honour. The starter checks that need it stay, and fail.
    QStringList beyondLab;

    /// For the topology's `exclude`.
    QStringList allExcluded() const { return distinct(exclude + beyondLab); }
};

struct DraftFile {
    QByteArray content;
    /// If set, the file is a copy of this one.
    QString source;
    /// Only its owner may read it.
    bool isPrivate = false;
};

/// The files that an import or export would write, with what it has to say about them.
struct Draft {
    /// By relative path.
    QMap<QString, DraftFile> files;
    /// The one to open afterwards.
    QString mainFile;
    QString summary;
    std::vector<ImportNote> notes;
    std::vector<ImportQuestion> questions;
    /// Filled in by whoever tries the draft.
    LabLimits limits;

    void guess(const QString &subject, const QString &text);
    void leaveOut(const QString &subject, const QString &text);
    void advise(const QString &subject, const QString &text);
    /// The notes, the guessed and open questions and the limits, under headings.
    QString report() const;
};

/// A router takes some 16 MB, so a larger lab is booted on trial only when that is asked for.
constexpr size_t mostNodesTriedUnasked = 200;

/// That of a link whose `mtu` is not given.
constexpr int usualMtu = 1500;

constexpr auto topologyFileName = "topology.yaml";

/// The text of a topology file, with one line for each link and test.
QByteArray topologyText(const JsonObject &topology);

/// The text as a node's, lab's or interface's name: other characters become '-', and it is cut to length.
QString usableName(const QString &text, qsizetype length = 63);
/// Adds the name, with a number if it is taken, and returns it.
QString takeName(const QString &wanted, QSet<QString> &taken, qsizetype length = 63);

/// Reads the draft's topology as it would be read once written. Its configs are named by their relative paths.
/// With `limits`, also boots it to find what the lab cannot honour.
Result<GateFile> tryDraft(const Draft &draft, LabLimits *limits, const RunContext &context);

using Drafter = std::function<Result<Draft>(const ImportChoices &)>;

/// Boots the draft again and again, each time without what the lab could not honour before, and returns all of that.
/// What has a name boots if the name is among the choices' `beyondLab`.
Result<LabLimits> findAllLimits(const Drafter &drafter, ImportChoices choices, const RunContext &context);

/// Fails, naming them, if files of the draft exist in the folder.
Result<> checkNothingInTheWay(const Draft &draft, const QString &folder);

/// Writes all the files or none, and never replaces one. An import's report goes into `import-notes.txt`.
Result<> writeDraft(const Draft &draft, const QString &folder);

} // namespace labgate
