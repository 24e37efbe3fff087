#include "Proposal.h"

#include "compliance/rules/Rules.h"
#include "core/Tr.h"
#include "core/system/Files.h"
#include "core/system/Process.h"
#include "review/compare/TextDiff.h"
#include "topology/Stub.h"
#include "topology/configs/NodeConfigs.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QTemporaryDir>

namespace labgate::review {
namespace {

const QString checksumSuffix = " (checksum)";

QDir folderOf(const GateFile &file)
{
    return QFileInfo(file.path).absoluteDir();
}

/// Inline text has a place in the topology instead.
bool hasConfigFile(const Node &node)
{
    return node.config && QFileInfo(node.config->file).isFile();
}

/// The whole tree is checked out, with an index of its own, since a topology may name any file in it.
Result<> readRevision(Proposal &proposal, const Kinds &kinds, const std::stop_token &stop)
{
    const QString &revision = proposal.source.revision;
    const QFileInfo file(QFileInfo(proposal.changed.path).canonicalFilePath());
    const auto top = runGit(file.path(), {"rev-parse", "--show-toplevel"}, stop);
    LABGATE_TRY(pause({}, stop));
    if (!top)
        return badInput(top.error().message);
    const auto commit =
        runGit(*top, {"rev-parse", "--verify", "--quiet", "--end-of-options", revision + "^{commit}"}, stop);
    LABGATE_TRY(pause({}, stop));
    if (!commit)
        return badInput(Tr::tr("The repository has no revision '%1'.").arg(revision));
    proposal.checkout = std::make_shared<QTemporaryDir>();
    if (!proposal.checkout->isValid())
        return Error{proposal.checkout->errorString()};
    const QString tree = QFileInfo(proposal.checkout->path()).canonicalFilePath() + "/tree/";
    const QString index = proposal.checkout->filePath("index");
    LABGATE_TRY(runGit(*top, {"-c", "core.sparseCheckout=false", "read-tree", *commit}, stop, index));
    LABGATE_TRY(runGit(*top, {"checkout-index", "--all", "--prefix=" + tree}, stop, index));

    const QString relative = QDir(*top).relativeFilePath(file.filePath());
    if (!QFileInfo::exists(tree + relative))
        return badInput(Tr::tr("%1 does not exist in %2.").arg(relative, revision));
    auto baseline = loadGateFile(tree + relative, kinds);
    if (!baseline)
        return badInput(QString(baseline.error().message).replace(tree, revision + ':'));
    for (const Node &node : baseline->topology.nodes) {
        if (hasConfigFile(node) && !QFileInfo(node.config->file).canonicalFilePath().startsWith(tree))
            return badInput(Tr::tr("The config of %1 is %2, outside the repository, so its state in %3 is unknown.")
                                .arg(node.name, node.config->file, revision));
    }
    proposal.baseline = *std::move(baseline);
    proposal.description = Tr::tr("the working tree against %1 (%2)").arg(revision, commit->left(12));
    return {};
}

/// The content of each file that a version is made of, by its name.
Result<QMap<QString, QByteArray>> filesOf(const GateFile &file, const Candidates &candidates)
{
    QStringList paths{file.path};
    QStringList tables;
    for (const Node &node : file.topology.nodes) {
        if (hasConfigFile(node))
            paths << node.config->file;
        if (node.stub && !node.stub->table.isEmpty())
            tables << node.stub->table;
    }
    for (const auto &[node, config] : candidates)
        paths << config.file;
    for (QDirIterator rules(compliance::rulesFolder(folderOf(file).path()), QDir::Files, QDirIterator::Subdirectories);
         rules.hasNext();)
        paths << rules.next();
    QMap<QString, QByteArray> files;
    for (const QString &path : paths) {
        const auto content = LABGATE_GET(readFile(path));
        files[folderOf(file).relativeFilePath(QFileInfo(path).absoluteFilePath())] = content;
    }
    // A table may be far larger than a file that is read whole, so its checksum stands for it.
    for (const QString &path : tables)
        files[folderOf(file).relativeFilePath(path) + checksumSuffix] = fileChecksum(path) + '\n';
    return files;
}

void addText(Proposal &proposal, const QString &title, const QString &before, const QString &after)
{
    if (const QString diff = unifiedDiff(before, after); !diff.isEmpty())
        proposal.texts.push_back({title, diff});
}

Result<> listInputs(Proposal &proposal)
{
    const auto changed = LABGATE_GET(filesOf(proposal.changed, proposal.candidates));
    const auto baseline = LABGATE_GET(proposal.checkout ? filesOf(proposal.baseline, {}) : QMap<QString, QByteArray>());
    for (const bool isOfBaseline : {false, true}) {
        for (const auto &[name, content] : (isOfBaseline ? baseline : changed).asKeyValueRange())
            proposal.inputs.push_back(
                {name, name.endsWith(checksumSuffix) ? QString::fromLatin1(content.trimmed()) : sha256(content),
                 isOfBaseline});
    }
    JsonArray all{proposal.source.replaces()};
    // These hold what packs add.
    for (const GateFile *file : {&proposal.baseline, &proposal.changed}) {
        for (const Check &check : file->checks)
            all.push_back(check.resolved());
    }
    for (const Input &input : proposal.inputs)
        all.push_back(JsonArray{json(input.name), json(input.sha256), input.isOfBaseline});
    proposal.digest = sha256(canonicalJson(all));

    QStringList names = distinct(proposal.checkout ? changed.keys() + baseline.keys() : QStringList());
    for (const QString &name : names)
        addText(proposal, name, QString::fromUtf8(baseline.value(name)), QString::fromUtf8(changed.value(name)));
    const Topology &topology = proposal.baseline.topology;
    for (const auto &[node, config] : proposal.candidates)
        addText(proposal, folderOf(proposal.changed).relativeFilePath(QFileInfo(config.file).absoluteFilePath()),
                proposal.source.replaces() ? configOf(*topology.node(node), topology).text : QString(), config.text);
    return {};
}

} // namespace

QByteArray fileChecksum(const QString &path)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    return file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result().toHex() : QByteArray();
}

Result<Proposal> readProposal(const QString &topologyPath, const Source &source, const Kinds &kinds,
                              const std::stop_token &stop)
{
    auto file = LABGATE_GET(loadGateFile(topologyPath, kinds));
    Proposal proposal{.source = source, .changed = std::move(file)};
    if (!source.revision.isEmpty()) {
        LABGATE_TRY(readRevision(proposal, kinds, stop));
    } else {
        auto candidates = LABGATE_GET(readCandidates(source.candidateFolder, proposal.changed.topology, source.mode));
        proposal.candidates = std::move(candidates);
        proposal.baseline = proposal.changed;
        proposal.description =
            (source.replaces() ? Tr::tr("the configs in %1, in place of the nodes' own")
                               : Tr::tr("the configs in %1, merged in"))
                .arg(folderOf(proposal.changed).relativeFilePath(QFileInfo(source.candidateFolder).absoluteFilePath()));
    }
    if (const QString &project = proposal.changed.topology.folder; compliance::hasCompliance(project))
        LABGATE_TRY(compliance::loadRules(project));
    LABGATE_TRY(listInputs(proposal));
    return proposal;
}

} // namespace labgate::review
