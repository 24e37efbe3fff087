#include "Journal.h"

#include "core/Descriptor.h"
#include "core/Files.h"
#include "core/Masking.h"
#include "core/Tr.h"

#include <QDir>
#include <QRandomGenerator>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace labgate {
namespace {

constexpr int formatVersion = 1;
/// A journal bears it for as long as it may hold something to undo, so that finding those reads no other.
const QString openSuffix = ".open.jsonl";

QString folderOf(const QString &project)
{
    return project + "/.labgate/journal";
}

/// So that the file's name is as safe from a power cut as its lines.
void syncFolder(const QString &folder)
{
    fsync(Descriptor(::open(QFile::encodeName(folder).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)).get());
}

} // namespace

Journal::Journal(const QString &path) : m_file(path) {}

Journal::Journal(const QString &project, const QString &target, bool isOfLab)
    : m_target(target), m_started(QDateTime::currentDateTimeUtc()), m_isOfLab(isOfLab)
{
    m_file.setFileName(folderOf(project) + m_started.toString("/yyyyMMdd-HHmmss-zzz-") +
                       QString::number(QRandomGenerator::global()->generate(), 16) +
                       (isOfLab ? QString(".jsonl") : openSuffix));
}

Journal::~Journal()
{
    const QString path = m_file.fileName();
    if (m_file.isOpen() && path.endsWith(openSuffix) && openActions().empty())
        QFile::rename(path, path.chopped(openSuffix.size()) + ".jsonl");
}

QStringList Journal::unfinished(const QString &project)
{
    const QDir folder(folderOf(project));
    QStringList paths;
    for (const QString &name : folder.entryList({'*' + openSuffix}, QDir::Files, QDir::Name | QDir::Reversed))
        paths << folder.filePath(name);
    return paths;
}

Result<std::unique_ptr<Journal>> Journal::resume(const QString &path)
{
    std::unique_ptr<Journal> journal(new Journal(path));
    QFile &file = journal->m_file;
    const auto failure = [&](const QString &message) {
        file.close();
        return Error{message};
    };
    if (!file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly))
        return failure(Tr::tr("Cannot read %1: %2").arg(path, file.errorString()));
    if (flock(file.handle(), LOCK_EX | LOCK_NB) != 0)
        return failure(Tr::tr("The run of %1 is still going.").arg(path));
    const auto header = parseJson(file.readLine());
    if (!header || JsonView(*header)["version"].integer() != formatVersion)
        return failure(Tr::tr("%1 is not a journal of this version of Labgate.").arg(path));
    journal->m_target = JsonView(*header)["target"].text();
    journal->m_started = QDateTime::fromString(JsonView(*header)["started"].text(), Qt::ISODateWithMs);
    while (!file.atEnd()) {
        // A line that a crash cut short stands for something that was never sent.
        if (const auto entry = parseJson(file.readLine()))
            journal->replay(*entry);
    }
    return journal;
}

void Journal::replay(JsonView entry)
{
    if (entry["job"].exists()) {
        const JsonObject *knobs = entry["knobs"].value().if_object();
        m_jobs.push_back(std::make_shared<JournalledJob>(JournalledJob{
            readJob(entry["job"].text(), entry["path"].text()), knobs ? *knobs : JsonObject(), entry["model"].value(),
            entry["scenario"].text(), entry["phase"].text(), entry["test"].text()}));
    } else if (const auto job = size_t(entry["of_job"].integer().value_or(-1)); job < m_jobs.size()) {
        JournalledAction action{m_jobs[job],
                                entry["device"].text(),
                                {entry["id"].text(), entry["saved"].value(), entry["before"].value()},
                                stepsFromJson(entry["undo"]),
                                {},
                                int(m_actions.size())};
        for (const auto &[device, endpoint] : entry["endpoints"].members())
            action.endpoints[device] = endpoint.text();
        m_actions.push_back(std::move(action));
    } else if (const auto action = size_t(entry["closed"].integer().value_or(-1)); action < m_actions.size()) {
        m_actions[action].isOpen = false;
    } else if (entry["send"].exists()) {
        ++m_sent;
    }
}

Result<> Journal::create()
{
    const QString folder = QFileInfo(m_file).path();
    LABGATE_TRY(writeFile(folder + "/.gitignore", "*\n"));
    if (!m_file.open(QIODevice::WriteOnly | QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner))
        return Error{Tr::tr("Cannot write %1: %2").arg(m_file.fileName(), m_file.errorString())};
    flock(m_file.handle(), LOCK_EX);
    m_file.write(compactJson(JsonObject{{"version", formatVersion},
                                        {"started", json(m_started.toString(Qt::ISODateWithMs))},
                                        {"target", json(m_target)}}));
    if (!m_isOfLab)
        syncFolder(folder);
    return {};
}

/// The line break comes first, so that an entry never joins one that was cut short.
Result<> Journal::write(const JsonObject &entry)
{
    if (!m_file.isOpen())
        LABGATE_TRY(create());
    if (m_file.write('\n' + compactJson(entry)) < 0 || !m_file.flush())
        return Error{Tr::tr("Cannot write %1: %2").arg(m_file.fileName(), m_file.errorString())};
    return {};
}

Result<> Journal::open(JournalledAction action)
{
    const std::lock_guard lock(m_mutex);
    const JournalledJob &origin = *action.origin;
    const auto job = std::ranges::find(m_jobs, action.origin) - m_jobs.begin();
    if (job == std::ssize(m_jobs)) {
        LABGATE_TRY(write({{"job", json(origin.job.text)},
                           {"path", json(QFileInfo(origin.job.path).absoluteFilePath())},
                           {"knobs", origin.knobs},
                           {"model", origin.model},
                           {"scenario", json(origin.scenario)},
                           {"phase", json(origin.phase)},
                           {"test", json(origin.test)}}));
        m_jobs.push_back(action.origin);
    }
    JsonObject endpoints;
    for (const auto &[device, endpoint] : action.endpoints.asKeyValueRange())
        endpoints[device.toStdString()] = json(endpoint);
    action.number = int(m_actions.size());
    LABGATE_TRY(write({{"action", action.number},
                       {"of_job", job},
                       {"device", json(action.device)},
                       {"id", json(action.object.id)},
                       {"saved", action.object.saved},
                       {"before", action.object.before},
                       {"undo", stepsToJson(action.undo)},
                       {"endpoints", std::move(endpoints)}}));
    m_actions.push_back(std::move(action));
    return {};
}

void Journal::close(int action, const QString &why)
{
    const std::lock_guard lock(m_mutex);
    m_actions.at(size_t(action)).isOpen = false;
    // If this is lost, the device is read again before anything is undone.
    std::ignore = write({{"closed", action}, {"why", json(why)}});
}

std::vector<const JournalledAction *> Journal::openActions(const QString &scenario) const
{
    const std::lock_guard lock(m_mutex);
    std::vector<const JournalledAction *> open;
    for (const JournalledAction &action : m_actions) {
        if (action.isOpen && (scenario.isEmpty() || action.origin->scenario == scenario))
            open.push_back(&action);
    }
    return open;
}

bool Journal::hasActionsOn(const QString &scenario, const QString &device) const
{
    const std::lock_guard lock(m_mutex);
    return std::ranges::any_of(m_actions, [&](const JournalledAction &action) {
        return action.device == device && action.origin->scenario == scenario;
    });
}

Result<int> Journal::sending(const QString &test, const ChangeStep &step, bool isUndo)
{
    const std::lock_guard lock(m_mutex);
    LABGATE_TRY(write({{"send", m_sent},
                       {"time", json(QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs))},
                       {"test", json(test)},
                       {"device", json(step.device)},
                       {"lines", json(maskSecrets(step.lines().join('\n')).split('\n'))},
                       {"is_undo", isUndo}}));
    if (!m_isOfLab && fdatasync(m_file.handle()) != 0)
        return Error{Tr::tr("Cannot write %1: %2").arg(m_file.fileName(), qt_error_string())};
    return m_sent++;
}

void Journal::mark(int sent, const std::vector<SentLine> &lines)
{
    QStringList states;
    for (const SentLine &line : lines)
        states << sentStateKey(line.state);
    const std::lock_guard lock(m_mutex);
    std::ignore = write({{"sent", sent}, {"states", json(states)}});
}

} // namespace labgate
