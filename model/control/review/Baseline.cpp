#include "ReviewSession.h"
#include "control/configs/NodeConfigFiles.h"
#include "core/system/Files.h"
#include "document/TopologyDocument.h"
#include "plans/files/ChangeFolders.h"

// How a change that was signed off becomes the project's baseline.

namespace labgate {

using namespace review;

QString ReviewSession::signedFolder() const
{
    if (!m_marks.signOff)
        return {};
    return changeFolderOf(m_topology.folder() + '/' +
                          changeFolderFor(m_topology.lastGoodFile().topology.name, m_marks.signOff->inputs));
}

Result<ReviewSession::NewBaseline> ReviewSession::newBaseline(const QString &folder, NodeConfigFiles &files)
{
    if (QFileInfo::exists(archivedMarksIn(folder)))
        return Error{tr("That change is the baseline already.")};
    const bool isMarked = folder == signedFolder();
    if (isMarked && !m_marks.source.revision.isEmpty())
        return Error{tr("The project's files already hold this change. Commit them to make it the baseline.")};
    const auto proposal = isMarked ? readProposal(m_topology.path(), m_marks.source, m_topology.kinds()) : Error();
    NewBaseline baseline{.folder = folder,
                         .hasCandidates = proposal && proposal->digest.startsWith(m_marks.signOff->inputs)};
    // Whole configs are taken as they were written, with their comments.
    if (baseline.hasCandidates && proposal->source.replaces()) {
        for (const auto &[node, config] : proposal->candidates)
            baseline.configs.push_back({node, currentConfig(node).text, config.text});
        return baseline;
    }
    for (const DeviceChange &change : LABGATE_GET(readSignedChanges(m_topology.folder(), folder))) {
        const auto [before, after] =
            LABGATE_GET(files.withChanges(change.node, {{change.node, change.before, change.after}}));
        baseline.configs.push_back({change.node, before, after});
    }
    return baseline;
}

Result<> ReviewSession::adoptBaseline(const NewBaseline &baseline, NodeConfigFiles &files)
{
    for (const NewBaseline::Config &config : baseline.configs) {
        if (LABGATE_GET(files.withChanges(config.node, {})).first != config.before)
            return Error{tr("The config of %1 was edited in the meantime, so nothing was changed.").arg(config.node)};
    }
    for (const NewBaseline::Config &config : baseline.configs) {
        if (config.after != config.before)
            LABGATE_TRY(files.write(config.node, config.after, tr("Make the change the baseline")));
    }
    if (m_topology.isModified())
        LABGATE_TRY(m_topology.save());
    if (!baseline.hasCandidates)
        return writeFile(archivedMarksIn(baseline.folder), "version: 1\n");
    QMap<QString, QString> moves{{m_marksFile.path(), archivedMarksIn(baseline.folder)}};
    for (const QString &node : nodes()) {
        if (const QString path = candidatePath(node); QFileInfo::exists(path))
            moves[path] = baseline.folder + "/candidate" + path.sliced(m_folder.size());
    }
    const auto reopen = qScopeGuard([this] { open(); });
    for (const auto &[from, to] : moves.asKeyValueRange()) {
        QDir().mkpath(QFileInfo(to).path());
        if (QFile file(from); !file.rename(to))
            return Error{file.errorString()}.withContext(from);
    }
    // An empty folder there is an error to the next review.
    for (const QString &emptied : {QString(m_folder + "/frr"), QString(m_folder + "/nft"), m_folder})
        QDir().rmdir(emptied);
    return {};
}

} // namespace labgate
