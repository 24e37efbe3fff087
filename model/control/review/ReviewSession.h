#pragma once

#include "control/configs/ConfigDocument.h"
#include "document/YamlDocument.h"
#include "review/signoff/Marks.h"

#include <QUndoStack>

namespace labgate {

class LabController;
class NodeConfigFiles;
class TopologyDocument;

/// The change that is being written, its latest review and the marks on it. The pages only show this and ask of it.
class ReviewSession : public QObject
{
    Q_OBJECT

public:
    enum class Way { WholeConfigs, AddedLines, Revision };

    /// What the window does for the session's documents.
    struct Files {
        std::function<void(TextDocument &)> track;
        std::function<bool(TextDocument &)> save;
    };

    /// Why merging the candidates in may not be what the user means.
    struct MergeDoubt {
        QString text;
        bool areWholeConfigs = false;
    };

    ReviewSession(LabController &controller, Files files, QObject *parent);
    ~ReviewSession() override;

    /// For the controller's topology, or none.
    void open();

    Way way() const { return m_way; }
    const QString &revision() const { return m_revision; }
    void setWay(Way way);
    void setRevision(const QString &revision);

    /// The routers and firewalls.
    QStringList nodes() const;
    ConfigText currentConfig(const QString &name) const;
    /// Empty until it is begun.
    ConfigDocument &candidate(const QString &node);
    bool hasCandidate(const QString &node) const;
    bool hasCandidates() const;
    void beginCandidate(const QString &node);
    /// Deletes its file.
    void discardCandidate(const QString &node);
    /// The new names are by the old ones. Everything must have been saved.
    Result<> renameCandidates(const QMap<QString, QString> &names);

    /// Opens every candidate, so that saving reaches it. Fails if there is nothing to review.
    Result<> prepare();
    std::optional<MergeDoubt> mergeDoubt() const;
    void mergeAnyway();
    /// The review is of the files, so everything must have been saved.
    void run(review::ReviewOptions options);
    /// Null before the first.
    const review::Review *review() const { return m_review.get(); }
    /// The change has been edited since.
    bool isStale() const;

    const review::Marks &marks() const { return m_marks; }
    const YamlDocument &marksFile() const { return m_marksFile; }
    void mark(const std::vector<const review::Difference *> &differences, review::Intent intent);
    void setNote(const review::Difference &difference, const QString &note);
    /// An intended difference is held to its new state, and any other to its old one.
    YamlEdits checksFor(const review::Difference &difference) const;
    void addChecks(const review::Difference &difference);

    bool canSignOff() const;
    void signOff(const QString &name);
    /// The folder of the change that the marks say was signed off; empty if there is none.
    QString signedFolder() const;

    /// What the project's configs become with a signed-off change.
    struct NewBaseline {
        struct Config {
            QString node;
            QString before;
            QString after;
        };

        QString folder;
        std::vector<Config> configs;
        /// The candidates are still those that were signed off, and so have served.
        bool hasCandidates = false;
    };
    /// Everything must have been saved.
    Result<NewBaseline> newBaseline(const QString &folder, NodeConfigFiles &files);
    /// The candidates and the marks move into the change's folder, so that the next change starts afresh.
    Result<> adoptBaseline(const NewBaseline &baseline, NodeConfigFiles &files);

    /// Calls back with the folder and the Markdown summary.
    void writeEvidence(const std::function<void(const QString &folder, const QString &summary)> &done = {});

    QUndoStack &undoStack() { return m_undoStack; }

signals:
    void opened();
    /// The way, the revision, or which nodes have a candidate.
    void changeEdited();
    void reviewed();
    /// Also when the review has gone stale.
    void standingChanged();
    void failed(const QString &message);
    void checksAdded(const QStringList &names);
    void signedOff(const QString &folder);

private:
    review::Source source() const;
    QString candidatePath(const QString &name) const;
    /// Equal as long as the change in the window is the same.
    QString fingerprint() const;
    bool editMarks(const QString &description, YamlEdits edits);
    void readMarksFile();

    LabController &m_controller;
    TopologyDocument &m_topology;
    Files m_files;
    QUndoStack m_undoStack;
    YamlDocument m_marksFile{&m_undoStack};
    review::Marks m_marks;
    std::map<QString, std::unique_ptr<ConfigDocument>> m_candidates;
    Way m_way = Way::WholeConfigs;
    /// The user has said to merge even a whole config in.
    bool m_mergesWhole = false;
    QString m_folder;
    QString m_revision;
    std::shared_ptr<const review::Review> m_review;
    QString m_reviewed;
};

} // namespace labgate
