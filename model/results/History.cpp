#include "History.h"

#include "core/Tr.h"
#include "core/json/JsonFile.h"
#include "core/secrets/MaskedJson.h"
#include "core/secrets/Masking.h"
#include "core/system/Descriptor.h"
#include "core/system/Files.h"

#include <QDir>
#include <QTemporaryDir>

#include <fcntl.h>
#include <sys/file.h>

#include <algorithm>
#include <cstdio>

namespace labgate {
namespace {

constexpr int historyVersion = 1;
const QStringList kindKeys{"gate", "plan", "learning", "compliance", "review"};

QDir historyFolder(const QString &workFolder)
{
    return {QDir(workFolder).filePath(".labgate/history")};
}

Result<Json> readStored(const QString &path)
{
    auto stored = readOwnJsonFile(path);
    if (stored && JsonView(*stored)["version"].integer() != historyVersion)
        return Error{Tr::tr("%1 was written by a newer Labgate.").arg(path)};
    return stored;
}

/// Version 0.3.0 did not record the kind. It kept only gates, which have their result files, and plans.
RunKind kindOfReleased(const QString &folder)
{
    const auto stored = QFile::exists(folder + "/results.json") ? Error() : readStored(folder + "/run.json");
    const QString mode = stored ? JsonView(*stored)["run"]["details"]["plan_mode"].text() : QString();
    return mode.isEmpty() ? RunKind::Gate : mode == u"learning" ? RunKind::Learning : RunKind::Plan;
}

void markLearned(ResultNode &node)
{
    if (node.outcome == Outcome::Passed) {
        node.outcome = Outcome::NotRun;
        node.details["status"] = json(statusKey(Status::Learned));
    }
    std::ranges::for_each(node.children, markLearned);
}

Result<HistoryEntry> readEntry(const QString &folder)
{
    const auto stored = LABGATE_GET(readStored(folder + "/entry.json"));
    const JsonView entry(stored);
    const qsizetype named = kindKeys.indexOf(entry["kind"].text());
    const RunKind kind = named < 0 ? kindOfReleased(folder) : RunKind(named);
    ResultNode head = resultFromJson(entry);
    if (kind == RunKind::Learning)
        markLearned(head);
    const auto count = [&](const QString &key) { return int(entry[key].integer().value_or(0)); };
    return HistoryEntry{folder,          kind,
                        head.name,       QDateTime::fromString(entry["started"].text(), Qt::ISODateWithMs),
                        head.status(),   head.duration,
                        count("passed"), count("passed") + count("failed") + count("not_run")};
}

/// Lifts a plan's tests out of its scenarios and phases.
ResultNode withTestsOnTop(ResultNode run, RunKind kind)
{
    if (kind != RunKind::Plan && kind != RunKind::Learning)
        return run;
    for (ResultNode &scenario : std::exchange(run.children, {})) {
        for (ResultNode &phase : scenario.children) {
            for (ResultNode &test : phase.children)
                run.children.emplace_back(std::move(test)).details["place"] = json(scenario.name + " / " + phase.name);
        }
    }
    return run;
}

/// Writes the files beside their future place, and returns the folder that holds them.
Result<QString> stage(const QTemporaryDir &scratch, const FileSet &files)
{
    if (!scratch.isValid())
        return Error{Tr::tr("Cannot write the results: %1").arg(scratch.errorString())};
    // The scratch folder is private; this one gets the user's usual permissions.
    const QString folder = scratch.filePath("new");
    LABGATE_TRY(writeFileSet(folder, files));
    return folder;
}

} // namespace

Result<> writeFileSet(const QString &folder, const FileSet &files)
{
    for (auto file = files.begin(); file != files.end(); ++file)
        LABGATE_TRY(writeFile(folder + '/' + file.key(), file.value()));
    return {};
}

QString runKindLabel(RunKind kind)
{
    return QStringList{Tr::tr("Gate"), Tr::tr("Plan"), Tr::tr("Learning"), Tr::tr("Compliance"), Tr::tr("Review")}.at(
        int(kind));
}

Result<HistoryEntry> recordRun(const QString &workFolder, RunKind kind, const ResultNode &run, const QDateTime &started,
                               const FileSet &files)
{
    const auto count = [listed = withTestsOnTop(run, kind)](Outcome outcome) { return listed.count(outcome); };
    FileSet all = files;
    all["run.json"] = compactJson(maskedResult(JsonObject{{"version", historyVersion}, {"run", resultToJson(run)}}));
    all["entry.json"] =
        canonicalJson(maskedResult(JsonObject{{"version", historyVersion},
                                              {"kind", json(kindKeys[int(kind)])},
                                              {"name", json(run.name)},
                                              {"started", json(started.toUTC().toString(Qt::ISODateWithMs))},
                                              {"outcome", json(outcomeKey(run.outcome))},
                                              {"duration_ms", run.duration.count()},
                                              {"passed", count(Outcome::Passed)},
                                              {"failed", count(Outcome::Failed) + count(Outcome::Error)},
                                              {"not_run", count(Outcome::NotRun)}}));
    const QDir history = historyFolder(workFolder);
    history.mkpath(".");
    const QTemporaryDir scratch(history.filePath(".XXXXXX"));
    const auto staged = LABGATE_GET(stage(scratch, all));
    const QString folder = history.filePath(started.toUTC().toString("yyyyMMdd-HHmmss-") +
                                            safeFileName(maskSecrets(run.name)) + '-' + scratch.path().right(6));
    if (!QDir().rename(staged, folder))
        return Error{Tr::tr("Cannot create %1.").arg(folder)};
    return readEntry(folder);
}

std::vector<HistoryEntry> listHistory(const QString &workFolder)
{
    std::vector<HistoryEntry> entries;
    for (const QFileInfo &folder : historyFolder(workFolder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (auto entry = readEntry(folder.filePath()))
            entries.push_back(*std::move(entry));
    }
    std::ranges::sort(entries, std::greater(),
                      [](const HistoryEntry &entry) { return entry.started.toMSecsSinceEpoch(); });
    return entries;
}

Result<ResultNode> loadRun(const HistoryEntry &entry)
{
    const auto stored = LABGATE_GET(readStored(entry.folder + "/run.json"));
    ResultNode run = withTestsOnTop(resultFromJson(JsonView(stored)["run"]), entry.kind);
    if (entry.kind == RunKind::Learning)
        markLearned(run);
    return run;
}

QString resultFolder(const QString &workFolder, const QString &lab)
{
    return QDir(workFolder).filePath("labs/clab-" + lab);
}

Result<> publishResults(const QString &folder, const FileSet &files)
{
    const QDir labs = QFileInfo(folder).dir();
    labs.mkpath(".");
    const QTemporaryDir scratch(labs.filePath(".XXXXXX"));
    const auto staged = LABGATE_GET(stage(scratch, files));

    // Runs that finish together take turns, so that neither drops what the other is carrying over.
    const Descriptor lock(open(QFile::encodeName(labs.path()).constData(), O_RDONLY | O_CLOEXEC));
    flock(lock.get(), LOCK_EX);

    const QByteArray from = QFile::encodeName(staged);
    const QByteArray to = QFile::encodeName(folder);
    if (std::rename(from.constData(), to.constData()) == 0)
        return {};
    QString previous = staged;
    if (renameat2(AT_FDCWD, from.constData(), AT_FDCWD, to.constData(), RENAME_EXCHANGE) != 0) {
        // NFS cannot exchange; there the folder is absent for a moment, but still never mixed.
        previous = scratch.filePath("old");
        if (errno != EINVAL || !QDir().rename(folder, previous) || !QDir().rename(staged, folder))
            return Error{Tr::tr("Cannot replace %1: %2").arg(folder, qt_error_string())};
    }
    static const QStringList ofARun{"results.json",           "results.summary.txt", "topology.yaml",
                                    "topology.resolved.yaml", "artifacts",           "two_run"};
    for (const QFileInfo &entry :
         QDir(previous).entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot)) {
        if (!ofARun.contains(entry.fileName()))
            QDir().rename(entry.filePath(), folder + '/' + entry.fileName());
    }
    return {};
}

} // namespace labgate
