#include "ReviewSession.h"

#include "control/Task.h"
#include "control/lab/LabController.h"
#include "document/TopologyDocument.h"
#include "review/report/Evidence.h"
#include "topology/configs/NodeConfigs.h"

#include <QDir>

#include <algorithm>

namespace labgate {

using namespace review;

ReviewSession::ReviewSession(LabController &controller, Files files, QObject *parent)
    : QObject(parent), m_controller(controller), m_topology(controller.document()), m_files(std::move(files))
{
    m_files.track(m_marksFile);
    connect(&m_marksFile, &TextDocument::changed, this, &ReviewSession::readMarksFile);
    connect(&m_topology, &TextDocument::changed, this, &ReviewSession::standingChanged);
    connect(this, &ReviewSession::changeEdited, this, &ReviewSession::standingChanged);
}

ReviewSession::~ReviewSession()
{
    m_marksFile.disconnect(this);
}

void ReviewSession::open()
{
    m_review.reset();
    for (const auto &[node, document] : m_candidates) {
        document->disconnect(this);
        document->close();
    }
    // Their editors must go first.
    const auto old = std::exchange(m_candidates, {});
    if (m_topology.isOpen()) {
        if (const auto opened = m_marksFile.openOrStart(marksPath(m_topology.path())); !opened)
            emit failed(opened.error().message);
    }
    readMarksFile();
    const Source &recorded = m_marks.source;
    m_folder = recorded.candidateFolder.isEmpty() ? m_topology.folder() + "/candidate" : recorded.candidateFolder;
    m_revision = recorded.revision.isEmpty() ? QString("HEAD") : recorded.revision;
    // Files that nothing says more of are merged in, as on the command line.
    const bool merges = recorded.isEmpty() ? hasCandidates() : !recorded.replaces();
    m_mergesWhole = recorded.mode == CandidateMode::Merge;
    m_way = !recorded.revision.isEmpty() ? Way::Revision : merges ? Way::AddedLines : Way::WholeConfigs;
    emit opened();
    emit reviewed();
    emit standingChanged();
}

void ReviewSession::readMarksFile()
{
    Diagnostics problems;
    m_marks = m_marksFile.isOpen() ? readMarks(m_marksFile.root(), m_marksFile.path(), problems) : Marks();
    m_marksFile.setProblems(problems.sorted());
    emit standingChanged();
}

void ReviewSession::setWay(Way way)
{
    m_way = way;
    m_mergesWhole = false;
    if (hasCandidates() && way != Way::Revision)
        editMarks(tr("Choose how the change is written"), {});
    emit changeEdited();
}

void ReviewSession::setRevision(const QString &revision)
{
    m_revision = revision.trimmed();
    emit changeEdited();
}

Source ReviewSession::source() const
{
    if (m_way == Way::Revision)
        return {.revision = m_revision};
    if (m_way == Way::WholeConfigs)
        return {m_folder, CandidateMode::Replace};
    return {m_folder, m_mergesWhole ? CandidateMode::Merge : CandidateMode::Unsaid};
}

QStringList ReviewSession::nodes() const
{
    QStringList names;
    for (const Node &node : m_topology.lastGoodFile().topology.nodes) {
        if (node.type == NodeType::Frr || node.type == NodeType::Firewall)
            names << node.name;
    }
    return names;
}

ConfigText ReviewSession::currentConfig(const QString &name) const
{
    const Topology &topology = m_topology.lastGoodFile().topology;
    return topology.node(name) ? configOf(*topology.node(name), topology) : ConfigText();
}

QString ReviewSession::candidatePath(const QString &name) const
{
    const Node *node = m_topology.lastGoodFile().topology.node(name);
    if (!node || node->type != NodeType::Firewall)
        return m_folder + "/frr/" + name + ".conf";
    const QString stem = m_folder + "/nft/" + name;
    return stem + (QFileInfo::exists(stem + ".ruleset") ? QString(".ruleset") : QString(".nft"));
}

ConfigDocument &ReviewSession::candidate(const QString &node)
{
    std::unique_ptr<ConfigDocument> &document = m_candidates[node];
    if (!document) {
        document = std::make_unique<ConfigDocument>(m_controller, node, &m_undoStack);
        if (const auto opened = document->openOrStart(candidatePath(node)); !opened)
            emit failed(opened.error().message);
        m_files.track(*document);
        connect(document.get(), &TextDocument::changed, this, &ReviewSession::changeEdited);
    }
    return *document;
}

bool ReviewSession::hasCandidate(const QString &node) const
{
    const auto open = m_candidates.find(node);
    return (open != m_candidates.end() && !open->second->text().isEmpty()) || QFileInfo::exists(candidatePath(node));
}

bool ReviewSession::hasCandidates() const
{
    return std::ranges::any_of(nodes(), [this](const QString &node) { return hasCandidate(node); });
}

void ReviewSession::beginCandidate(const QString &node)
{
    const QString comment = candidatePath(node).endsWith(".conf") ? QString("! ") : QString("# ");
    // Whoever finds the file must also find whether it is a whole config.
    editMarks(tr("Choose how the change is written"), {});
    candidate(node).replaceText(tr("Begin a candidate for %1").arg(node),
                                m_way == Way::WholeConfigs ? currentConfig(node).text
                                                           : comment + tr("Lines to add to %1").arg(node) + '\n');
}

void ReviewSession::discardCandidate(const QString &node)
{
    const QString path = candidatePath(node);
    TextDocument &document = candidate(node);
    if (QFile file(path); file.exists() && !file.remove())
        return emit failed(path + ": " + file.errorString());
    // An empty folder there is an error to the review.
    QDir().rmdir(QFileInfo(path).path());
    if (const auto opened = document.openOrStart(path); !opened)
        emit failed(opened.error().message);
    emit changeEdited();
}

Result<> ReviewSession::renameCandidates(const QMap<QString, QString> &names)
{
    QMap<QString, QString> moves;
    for (const QString &form : QStringList{"/frr/%1.conf", "/nft/%1.nft", "/nft/%1.ruleset"}) {
        for (const auto &[from, to] : names.asKeyValueRange()) {
            if (!QFileInfo::exists(m_folder + form.arg(from)))
                continue;
            if (QFileInfo::exists(m_folder + form.arg(to)) && !names.contains(to))
                return Error{
                    tr("Both %1 and %2 have a candidate. Delete one of the two files in %3.").arg(from, to, m_folder)};
            moves[m_folder + form.arg(from)] = m_folder + form.arg(to);
        }
    }
    if (moves.isEmpty())
        return {};
    const auto reopen = qScopeGuard([this] { open(); });
    // Two nodes may have swapped their names.
    const QString aside = ".renaming";
    for (const bool isFirstHalf : {true, false}) {
        for (const auto &[from, to] : moves.asKeyValueRange()) {
            if (QFile file(isFirstHalf ? from : from + aside); !file.rename(isFirstHalf ? from + aside : to))
                return Error{file.errorString()}.withContext(file.fileName());
        }
    }
    return {};
}

QString ReviewSession::fingerprint() const
{
    QStringList parts{QString::number(int(m_way)), m_way == Way::Revision ? m_revision : QString(), m_topology.text()};
    for (const QString &node : nodes()) {
        const auto open = m_candidates.find(node);
        parts << currentConfig(node).text << (open == m_candidates.end() ? QString() : open->second->text());
    }
    return parts.join(QChar::Null);
}

bool ReviewSession::isStale() const
{
    return m_review && fingerprint() != m_reviewed;
}

Result<> ReviewSession::prepare()
{
    if (m_way != Way::Revision && !hasCandidates())
        return Error{tr("There is no change to review yet. Choose a node and edit its config.")};
    if (source().isEmpty())
        return Error{tr("Name the git revision to compare with.")};
    for (const QString &node : nodes()) {
        if (hasCandidate(node))
            candidate(node);
    }
    return {};
}

std::optional<ReviewSession::MergeDoubt> ReviewSession::mergeDoubt() const
{
    if (m_way != Way::AddedLines || m_mergesWhole)
        return {};
    const Topology &topology = m_topology.lastGoodFile().topology;
    // The review itself reports a folder that cannot be read.
    const auto candidates = readCandidates(m_folder, topology);
    if (const Result<> mergeable = candidates ? checkMergeable(*candidates, topology) : Result<>(); !mergeable)
        return MergeDoubt{mergeable.error().message, areWholeConfigs(*candidates, topology)};
    return {};
}

void ReviewSession::mergeAnyway()
{
    m_mergesWhole = true;
    editMarks(tr("Choose how the change is written"), {});
}

void ReviewSession::run(ReviewOptions options)
{
    options.speed = m_controller.speed();
    const auto result = std::make_shared<Review>();
    const auto work = [result, options, marks = m_marks, folder = m_topology.folder(), source = source(),
                       path = m_topology.path(),
                       &kinds = m_topology.kinds()](const LiveTarget &, const RunContext &context) -> Result<> {
        auto proposal = LABGATE_GET(readProposal(path, source, kinds, context.stop));
        *result = runReview(std::move(proposal), options, context);
        if (context.stop.stop_requested())
            return cancelled();
        if (const auto recorded = recordReview(folder, *result, marks, evidenceFiles(*result, marks)); !recorded)
            result->limits << recorded.error().message;
        return {};
    };
    const auto done = [this, result, reviewed = fingerprint()](const Result<> &finished) {
        if (!finished)
            return;
        m_review = result;
        m_reviewed = reviewed;
        emit this->reviewed();
        emit standingChanged();
        writeEvidence();
    };
    m_controller.perform({.title = options.sweeps ? tr("Review and failure sweep") : tr("Review"),
                          .needs = Task::Needs::Nothing,
                          .work = work,
                          .done = done});
}

bool ReviewSession::editMarks(const QString &description, YamlEdits edits)
{
    if (!edits.empty())
        std::ranges::move(baselineEdits(*m_review, m_marks), std::inserter(edits, edits.begin()));
    std::ranges::move(sourceEdits(m_marksFile.path(), source()), std::inserter(edits, edits.begin()));
    const Result<> applied = m_marksFile.apply(description, edits);
    if (!applied)
        emit failed(applied.error().withContext(m_marksFile.path()).message);
    return bool(applied);
}

void ReviewSession::mark(const std::vector<const Difference *> &differences, Intent intent)
{
    YamlEdits edits;
    for (const Difference *difference : differences)
        edits.push_back(markEdit(*difference, {intent, m_marks.marks.value(difference->id).note}));
    editMarks(tr("Mark %n difference(s)", nullptr, int(differences.size())), edits);
}

void ReviewSession::setNote(const Difference &difference, const QString &note)
{
    if (const Mark mark = m_marks.marks.value(difference.id); mark.note != note)
        editMarks(tr("Edit a note"), {markEdit(difference, {mark.intent, note})});
}

YamlEdits ReviewSession::checksFor(const Difference &difference) const
{
    return review::checksFor(difference, m_marks.marks[difference.id].intent == Intent::Intended,
                             m_topology.lastGoodFile());
}

void ReviewSession::addChecks(const Difference &difference)
{
    const YamlEdits edits = checksFor(difference);
    if (const auto applied = m_topology.apply({tr("Add checks from the review"), edits}); !applied)
        return emit failed(applied.error().message);
    QStringList names;
    for (const YamlEdit &edit : edits)
        names << edit.value["name"].text() + edit.value["id"].text();
    emit checksAdded(names);
}

bool ReviewSession::canSignOff() const
{
    return m_review && !isStale() && m_marksFile.problems().empty() &&
           standingOf(*m_review, m_marks).outcome == Outcome::Passed;
}

void ReviewSession::signOff(const QString &name)
{
    const auto work = [review = m_review, marks = m_marks, name]() -> Result<QString> {
        LABGATE_TRY(checkSignable(*review, marks));
        return writeChangeJob(*review, name);
    };
    const auto done = [this, review = m_review, name](const Result<QString> &command) {
        if (!command)
            return emit failed(command.error().message);
        if (review != m_review || !editMarks(tr("Sign off"), signOffEdits(*review, name)) || !m_files.save(m_marksFile))
            return;
        writeEvidence();
        if (!command->isEmpty())
            emit signedOff(signedFolder());
    };
    if (canSignOff())
        m_controller.workers().start(Lane::Changes, work, this, done);
}

void ReviewSession::writeEvidence(const std::function<void(const QString &, const QString &)> &done)
{
    const QString folder = evidenceFolder(m_topology.folder(), m_review->proposal.changed.topology.name);
    const auto work = [folder, review = m_review, marks = m_marks]() -> Result<QString> {
        const FileSet files = evidenceFiles(*review, marks);
        LABGATE_TRY(writeFileSet(folder, files));
        return QString::fromUtf8(files["review.md"]);
    };
    m_controller.workers().start(Lane::Changes, work, this, [this, folder, done](const Result<QString> &summary) {
        if (!summary)
            emit failed(summary.error().message);
        else if (done)
            done(folder, *summary);
    });
}

} // namespace labgate
