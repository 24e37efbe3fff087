#include "Journal.h"

#include "core/Tr.h"
#include "core/secrets/Masking.h"
#include "core/system/Descriptor.h"
#include "core/system/Files.h"

#include <QDir>
#include <QRandomGenerator>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace labgate {
namespace {

/// Version 1 knew only the jobs' own undos, which version 2 writes alike.
constexpr int formatVersion = 2;
/// A journal bears it for as long as it has open entries, so that finding those reads no other.
const QString openSuffix = ".open.jsonl";
const QStringList closingKeys{"undone", "restored", "kept"};

using State = JournalEntry::State;

QString folderOf(const QString &project)
{
    return project + "/.labgate/journal";
}

QString timeText(const QDateTime &time)
{
    return time.toString(Qt::ISODateWithMs);
}

/// So that the file's name is as safe from a power cut as its lines.
void syncFolder(const QString &folder)
{
    fsync(Descriptor(::open(QFile::encodeName(folder).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)).get());
}

} // namespace

Journal::Journal(const QString &path) : m_file(path) {}

Journal::Journal(const QString &project, const QString &target, Target kind)
    : m_target(target), m_started(QDateTime::currentDateTimeUtc()), m_kind(kind), m_version(formatVersion)
{
    m_file.setFileName(folderOf(project) + m_started.toString("/yyyyMMdd-HHmmss-zzz-") +
                       QString::number(QRandomGenerator::global()->generate(), 16) +
                       (kind == Target::Lab ? QString(".jsonl") : openSuffix));
}

Journal::~Journal()
{
    const QString path = m_file.fileName();
    if (m_file.isWritable() && isUnfinished(path) && m_damage.isEmpty() && openEntries().empty())
        QFile::rename(path, path.chopped(openSuffix.size()) + ".jsonl");
}

QStringList Journal::paths(const QString &project)
{
    const QDir folder(folderOf(project));
    // A folder that cannot be listed stands for its journals, so that it gives an error and not an empty list.
    if (folder.exists() && !folder.isReadable())
        return {folder.filePath('*' + openSuffix)};
    QStringList paths;
    for (const QString &name : folder.entryList({"*.jsonl"}, QDir::Files | QDir::System, QDir::Name | QDir::Reversed))
        paths << folder.filePath(name);
    return paths;
}

bool Journal::isUnfinished(const QString &path)
{
    return path.endsWith(openSuffix);
}

QString Journal::idOf(const QString &path)
{
    return QFileInfo(path).baseName();
}

Result<> Journal::setAside(const QString &path)
{
    QFile file(path);
    if (file.open(QIODevice::ReadOnly) && flock(file.handle(), LOCK_EX | LOCK_NB) != 0)
        return Error{Tr::tr("The run %1 is still going.").arg(idOf(path))};
    if (!file.rename(path + ".unreadable"))
        return Error{Tr::tr("Cannot write %1: %2").arg(path, file.errorString())};
    return {};
}

Result<std::unique_ptr<Journal>> Journal::open(const QString &path, Access access)
{
    std::unique_ptr<Journal> journal(new Journal(path));
    QFile &file = journal->m_file;
    const auto failure = [&](const QString &message, ErrorKind kind = ErrorKind::Invalid) {
        file.close();
        return Error{message, kind};
    };
    if (!file.open((access == Access::Read ? QIODevice::ReadOnly : QIODevice::ReadWrite) | QIODevice::ExistingOnly |
                   QIODevice::Unbuffered))
        return failure(Tr::tr("Cannot open the journal %1: %2").arg(path, file.errorString()));
    if (flock(file.handle(), (access == Access::Read ? LOCK_SH : LOCK_EX) | LOCK_NB) != 0)
        return failure(Tr::tr("The run %1 is still going.").arg(idOf(path)), ErrorKind::Failed);
    const QByteArrayList lines = file.readAll().split('\n');
    const auto header = parseJson(lines.front());
    journal->m_version = header ? int(JsonView(*header)["version"].integer().value_or(0)) : 0;
    if (journal->m_version > formatVersion)
        return failure(Tr::tr("The journal %1 was written by a newer Labgate.").arg(path));
    // The header is written together with the first record.
    if (journal->m_version < 1 || lines.value(1).trimmed().isEmpty())
        return failure(Tr::tr("The journal %1 is empty or cut short, so what its run changed is not known.").arg(path));
    journal->m_target = JsonView(*header)["target"].text();
    journal->m_started = QDateTime::fromString(JsonView(*header)["started"].text(), Qt::ISODateWithMs);
    for (qsizetype i = 1; i < lines.size(); ++i) {
        const auto record = parseJson(lines[i]);
        if (!lines[i].trimmed().isEmpty() && !(record && journal->replay(*record)) && journal->m_damage.isEmpty()) {
            journal->m_damage =
                Tr::tr("Line %1 of the journal %2 cannot be read, so its run may have changed more than is known.")
                    .arg(QString::number(i + 1), path);
        }
    }
    return journal;
}

bool Journal::replay(JsonView record)
{
    const auto entryAt = [&](const QString &key) -> JournalEntry * {
        const auto number = size_t(record[key].integer().value_or(-1));
        return number < m_entries.size() ? &m_entries[number] : nullptr;
    };
    if (record["job"].exists()) {
        m_jobs.push_back(std::make_shared<const Json>(record.value()));
    } else if (record["action"].exists() || record["change"].exists()) {
        return replayOpening(record);
    } else if (JournalEntry *answered = entryAt("answered")) {
        answered->isAnswered = true;
        answered->touchesOnlyConfig = record["only_config"].isTrue();
    } else if (JournalEntry *read = entryAt("read_back")) {
        const auto difference = configChangeFromJson(record["difference"]);
        const auto doubtful = configChangeFromJson(record["doubtful"]);
        if (!difference || !doubtful)
            return false;
        read->difference = *difference;
        read->doubtful = *doubtful;
        read->isReadBack = record["final"].isTrue();
        if (read->changedConfig())
            dropConfigStepsOfJobUndo(*read);
    } else if (JournalEntry *closed = entryAt("closed")) {
        replayClosing(*closed, record["why"].text());
    } else if (record["saved_on"].exists()) {
        const QString device = record["saved_on"].text();
        m_unsavedUndos.remove(device);
        for (JournalEntry &entry : m_entries)
            entry.isSaved |= entry.device == device;
    } else if (record["send"].exists()) {
        ++m_sent;
    } else {
        return record["sent"].exists();
    }
    return true;
}

bool Journal::replayOpening(JsonView record)
{
    const bool isJobUndo = record["action"].exists();
    const auto job = size_t(record["of_job"].integer().value_or(-1));
    // A gap would make every later record speak of the wrong entry.
    const qint64 number = record[isJobUndo ? QString("action") : QString("change")].integer().value_or(-1);
    if (number < std::ssize(m_entries) || number > std::ssize(m_entries) + 1000 || (isJobUndo && job >= m_jobs.size()))
        return false;
    const bool followsGap = number > std::ssize(m_entries);
    m_entries.resize(size_t(number), {.state = State::Closed});
    const JsonView origin = isJobUndo ? JsonView(*m_jobs[job]) : record;
    JournalEntry entry{.origin = {origin["scenario"].text(), origin["phase"].text(), origin["test"].text()},
                       .device = record["device"].text(),
                       .number = int(number)};
    for (const auto &[device, endpoint] : record["endpoints"].members())
        entry.endpoints[device] = endpoint.text();
    if (isJobUndo) {
        entry.jobUndo = {m_jobs[job], record["id"].text(), record["saved"].value(), record["before"].value(),
                         stepsFromJson(record["undo"])};
    } else {
        entry.steps = stepsFromJson(record["steps"]);
        if (entry.steps.empty())
            return false;
        entry.time = QDateTime::fromString(record["time"].text(), Qt::ISODateWithMs);
        entry.ticket = record["ticket"].text();
        entry.hasJobUndo = record["has_job_undo"].isTrue();
        entry.needsSaving = record["needs_saving"].isTrue();
        entry.syntax = configSyntaxFromKey(record["syntax"].text());
        entry.daemons = record["daemons"].texts();
        entry.touchesOnlyConfig = entry.syntax && std::ranges::all_of(entry.steps, &ChangeStep::isConfig);
    }
    m_entries.push_back(std::move(entry));
    return !followsGap;
}

void Journal::replayClosing(JournalEntry &entry, const QString &why)
{
    // Version 1 also said "kept" of a change that had only put an earlier one back.
    const auto isReversedByIt = [&](const JournalEntry &earlier) {
        return earlier.number < entry.number && earlier.state == State::Closed && !earlier.wasUndone &&
               earlier.jobUndo && entry.jobUndo && earlier.device == entry.device &&
               earlier.jobUndo->object == entry.jobUndo->object && earlier.jobUndo->job != entry.jobUndo->job;
    };
    const bool isKept = why == u"kept" && !(m_version == 1 && std::ranges::any_of(m_entries, isReversedByIt));
    entry.state = isKept ? State::Kept : State::Closed;
    entry.wasUndone = why == u"undone";
    if (!isKept && entry.isSaved && entry.needsSaving && entry.changedConfig() && entry.wasUndone)
        m_unsavedUndos << entry.device;
}

/// The readings know better than the job what its config lines have changed.
void Journal::dropConfigStepsOfJobUndo(const JournalEntry &reading)
{
    for (JournalEntry &entry : m_entries) {
        if (!entry.jobUndo || entry.origin != reading.origin)
            continue;
        ChangeSteps &steps = entry.jobUndo->steps;
        const auto dropped = std::erase_if(
            steps, [&](const ChangeStep &step) { return step.isConfig() && step.device == reading.device; });
        if (dropped > 0 && std::ranges::all_of(steps, &ChangeStep::isPause))
            entry.state = State::Closed;
    }
}

Result<> Journal::hideFromGit() const
{
    const QString path = QFileInfo(m_file.fileName()).path() + "/.gitignore";
    return QFile::exists(path) ? Result<>() : writeFile(path, "*\n");
}

Result<> Journal::append(const JsonObject &record)
{
    const QString path = m_file.fileName();
    const QByteArray line = '\n' + compactJson(record);
    if (!m_file.isOpen()) {
        // It comes into being whole, so that an empty journal is always a damaged one.
        const JsonObject header{
            {"version", formatVersion}, {"started", json(timeText(m_started))}, {"target", json(m_target)}};
        LABGATE_TRY(hideFromGit());
        LABGATE_TRY(writePrivateFile(path, compactJson(header) + line));
        if (!m_file.open(QIODevice::ReadWrite | QIODevice::Append | QIODevice::Unbuffered))
            return Error{Tr::tr("Cannot write %1: %2").arg(path, m_file.errorString())};
        flock(m_file.handle(), LOCK_EX);
        if (m_kind != Target::Lab)
            syncFolder(QFileInfo(path).path());
        return {};
    }
    const qint64 size = m_file.size();
    if (m_file.write(line) == line.size())
        return {};
    const Error error{Tr::tr("Cannot write %1: %2").arg(path, m_file.errorString())};
    m_file.resize(size);
    m_file.seek(size);
    return error;
}

Result<> Journal::write(const JsonObject &record)
{
    const std::lock_guard lock(m_mutex);
    const Result<> appended = append(record);
    // An entry that is not on disk must not be sent for. What has become of one holds either way, and if that is lost
    // the device is read again before anything is undone.
    const Json stored = record;
    if (appended || !(record.contains("job") || record.contains("action") || record.contains("change")))
        replay(stored);
    return appended;
}

QString Journal::readingPath(int entry) const
{
    return QString("%1/%2.%3.reading").arg(QFileInfo(m_file.fileName()).path(), id(), QString::number(entry));
}

Result<const JournalEntry *> Journal::begin(const JournalEntry &entry, const QString &before)
{
    const std::lock_guard lock(m_mutex);
    JsonObject endpoints;
    for (const auto &[device, endpoint] : entry.endpoints.asKeyValueRange())
        endpoints[device.toStdString()] = json(endpoint);
    JsonObject record{{entry.jobUndo ? "action" : "change", m_entries.size()},
                      {"device", json(entry.device)},
                      {"endpoints", std::move(endpoints)}};
    const JsonObject origin{{"scenario", json(entry.origin.scenario)},
                            {"phase", json(entry.origin.phase)},
                            {"test", json(entry.origin.test)}};
    JsonObject rest;
    if (const auto &undo = entry.jobUndo) {
        if (!m_jobNumbers.contains(undo->job)) {
            JsonObject job = undo->job->as_object();
            job.insert(origin.begin(), origin.end());
            LABGATE_TRY(write(job));
            m_jobNumbers[undo->job] = std::ssize(m_jobs) - 1;
        }
        rest = {{"of_job", m_jobNumbers[undo->job]},
                {"id", json(undo->object)},
                {"saved", undo->saved},
                {"before", undo->before},
                {"undo", stepsToJson(undo->steps)}};
    } else {
        // A command may hold a typed password, and unlike a config it is not needed again.
        ChangeSteps steps = entry.steps;
        for (ChangeStep &step : steps)
            step.change.text = step.isConfig() ? step.change.text : maskSecrets(step.change.text);
        record.insert(origin.begin(), origin.end());
        rest = {{"steps", stepsToJson(steps)},
                {"time", json(timeText(QDateTime::currentDateTimeUtc()))},
                {"ticket", json(entry.ticket)},
                {"has_job_undo", entry.hasJobUndo},
                {"daemons", json(entry.daemons)},
                {"needs_saving", entry.needsSaving},
                {"syntax", entry.syntax ? json(configSyntaxKeys().at(int(*entry.syntax))) : Json()}};
    }
    record.insert(rest.begin(), rest.end());
    if (entry.syntax) {
        LABGATE_TRY(hideFromGit());
        LABGATE_TRY(writePrivateFile(readingPath(int(m_entries.size())), before.toUtf8()));
    }
    LABGATE_TRY(write(record));
    return &m_entries.back();
}

Result<int> Journal::sending(const QString &test, const ChangeStep &step, bool isUndo)
{
    const std::lock_guard lock(m_mutex);
    const int number = m_sent;
    LABGATE_TRY(write({{"send", number},
                       {"time", json(timeText(QDateTime::currentDateTimeUtc()))},
                       {"test", json(test)},
                       {"device", json(step.device)},
                       {"lines", json(maskSecrets(step.change.lines().join('\n')).split('\n'))},
                       {"is_undo", isUndo}}));
    if (m_kind != Target::Lab && fdatasync(m_file.handle()) != 0)
        return Error{Tr::tr("Cannot write %1: %2").arg(m_file.fileName(), qt_error_string())};
    return number;
}

void Journal::mark(int sent, const std::vector<LineFate> &fates)
{
    QStringList states = mapped(fates, [&](const LineFate fate) { return lineFateKeys().at(int(fate)); });
    std::ignore = write({{"sent", sent}, {"states", json(states)}});
}

void Journal::noteAnswered(const JournalEntry &entry, bool touchesOnlyConfig)
{
    std::ignore = write({{"answered", entry.number}, {"only_config", touchesOnlyConfig}});
}

Result<ConfigTree> Journal::configBefore(const JournalEntry &entry) const
{
    const auto text = LABGATE_GET(readText(readingPath(entry.number)));
    return parseRunningConfig(text, entry.syntax.value_or(ConfigSyntax::Frr));
}

void Journal::noteReading(const JournalEntry &entry, const ConfigChange &difference, const ConfigChange &doubtful,
                          Reading reading)
{
    const auto written = write({{"read_back", entry.number},
                                {"difference", configChangeToJson(difference)},
                                {"doubtful", configChangeToJson(doubtful)},
                                {"final", reading == Reading::Final}});
    if (written && reading == Reading::Final && (m_kind == Target::Lab || fdatasync(m_file.handle()) == 0))
        QFile::remove(readingPath(entry.number));
}

void Journal::noteSaved(const QString &device)
{
    std::ignore = write({{"saved_on", json(device)}});
}

void Journal::close(const JournalEntry &entry, Closing why)
{
    std::ignore = write({{"closed", entry.number}, {"why", json(closingKeys.at(int(why)))}});
}

JournalEntries Journal::entries(const std::function<bool(const JournalEntry &)> &isMeant) const
{
    const std::lock_guard lock(m_mutex);
    JournalEntries found;
    for (const JournalEntry &entry : m_entries) {
        if (isMeant(entry))
            found.push_back(&entry);
    }
    return found;
}

JournalEntries Journal::openEntries(const QString &scenario) const
{
    return entries([&](const JournalEntry &entry) {
        return entry.state == State::Open && (scenario.isEmpty() || entry.origin.scenario == scenario);
    });
}

JournalEntries Journal::entriesInPlace(const QList<int> &numbers) const
{
    const QSet<int> meant(numbers.begin(), numbers.end());
    return entries([&](const JournalEntry &entry) {
        return entry.state != State::Closed && (meant.isEmpty() || meant.contains(entry.number));
    });
}

std::vector<StillChanged> Journal::stillChangedByTest() const
{
    const std::lock_guard lock(m_mutex);
    return summariseByTest(entriesInPlace(), m_unsavedUndos);
}

std::vector<StillChanged> Journal::stillChanged() const
{
    const std::lock_guard lock(m_mutex);
    return summarise(entriesInPlace(), m_unsavedUndos);
}

} // namespace labgate
