#include "History.h"

#include "core/Tr.h"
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

QDir historyFolder(const QString &workFolder)
{
    return {QDir(workFolder).filePath(".labgate/history")};
}

Result<Json> readStored(const QString &path)
{
    // A run's tree may be larger than the limit on users' files.
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error{Tr::tr("Cannot read %1: %2").arg(path, file.errorString())};
    auto stored = parseJson(file.readAll());
    if (!stored)
        return stored.error().withContext(path);
    if (JsonView(*stored)["version"].integer() != historyVersion)
        return Error{Tr::tr("%1 was written by a newer Labgate.").arg(path)};
    return stored;
}

Result<HistoryEntry> readEntry(const QString &folder)
{
    const auto stored = readStored(folder + "/entry.json");
    LABGATE_TRY(stored);
    const JsonView entry(*stored);
    const ResultNode head = resultFromJson(entry);
    const auto count = [&](const QString &key) { return int(entry[key].integer().value_or(0)); };
    return HistoryEntry{
        folder,          head.name,       QDateTime::fromString(entry["started"].text(), Qt::ISODateWithMs),
        head.outcome,    head.duration,   count("passed"),
        count("failed"), count("not_run")};
}

int countTests(const ResultNode &node, Outcome outcome)
{
    if (node.role == ResultRole::Test)
        return node.outcome == outcome ? 1 : 0;
    int count = 0;
    for (const ResultNode &child : node.children)
        count += countTests(child, outcome);
    return count;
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

Result<HistoryEntry> recordRun(const QString &workFolder, const ResultNode &run, const QDateTime &started,
                               const FileSet &files)
{
    // A gate counts its tests and scenarios; a plan, the tests inside its scenarios' phases.
    const auto count = [&](Outcome outcome) {
        return run.details.contains("plan_mode") ? countTests(run, outcome) : run.count(outcome);
    };
    FileSet all = files;
    all["run.json"] = compactJson(maskedResult(JsonObject{{"version", historyVersion}, {"run", resultToJson(run)}}));
    all["entry.json"] =
        canonicalJson(maskedResult(JsonObject{{"version", historyVersion},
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
    const auto staged = stage(scratch, all);
    LABGATE_TRY(staged);
    const QString folder = history.filePath(started.toUTC().toString("yyyyMMdd-HHmmss-") +
                                            safeFileName(maskSecrets(run.name)) + '-' + scratch.path().right(6));
    if (!QDir().rename(*staged, folder))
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
    const auto stored = readStored(entry.folder + "/run.json");
    LABGATE_TRY(stored);
    return resultFromJson(JsonView(*stored)["run"]);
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
    const auto staged = stage(scratch, files);
    LABGATE_TRY(staged);

    // Runs that finish together take turns, so that neither drops what the other is carrying over.
    const Descriptor lock(open(QFile::encodeName(labs.path()).constData(), O_RDONLY | O_CLOEXEC));
    flock(lock.get(), LOCK_EX);

    const QByteArray from = QFile::encodeName(*staged);
    const QByteArray to = QFile::encodeName(folder);
    if (std::rename(from.constData(), to.constData()) == 0)
        return {};
    QString previous = *staged;
    if (renameat2(AT_FDCWD, from.constData(), AT_FDCWD, to.constData(), RENAME_EXCHANGE) != 0) {
        // NFS cannot exchange; there the folder is absent for a moment, but still never mixed.
        previous = scratch.filePath("old");
        if (errno != EINVAL || !QDir().rename(folder, previous) || !QDir().rename(*staged, folder))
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
