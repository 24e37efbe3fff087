#include "Observations.h"

#include "core/Tr.h"
#include "device/remote/TestbedDevices.h"
#include "jobs/Job.h"
#include "jobs/JobPrograms.h"
#include "jobs/run/PlanNetwork.h"
#include "jobs/run/RunState.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace labgate::python {
namespace {

QString digest(const QString &text)
{
    constexpr qsizetype bytes = 8;
    return QString::fromLatin1(
        QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).first(bytes).toHex());
}

QString atPlace(const QString &device, const QStringList &path)
{
    return digest("place\n" + device + '\n' + path.join('\n'));
}

QString inState(const QString &name)
{
    return digest("state\n" + name);
}

QString inReply(const QString &name)
{
    return digest("reply\n" + name);
}

/// A device's entry or, for an empty name, all that stands beside the devices.
Json entryIn(JsonView state, const QString &device)
{
    if (!device.isEmpty())
        return state["devices"][device].value();
    Json rest = state.value();
    if (state["devices"].isObject())
        rest.get_object().erase("devices");
    return rest;
}

std::vector<ListedName> namesIn(JsonView file, const QString &device)
{
    const Json entry = entryIn(file, device);
    return namesListedIn(entry);
}

QSet<QString> marksIn(const QString &device, const Json &entry)
{
    QSet<QString> marks;
    for (const QStringList &path : pathsIn(entry))
        marks << atPlace(device, path) << inState(path.last());
    for (const ListedName &each : namesListedIn(entry))
        marks << inState(each.name);
    return marks;
}

/// If the job gathers the name's collection, the name counts only at its own place.
bool hasPlace(const QString &device, const ListedName &listed, const QSet<QString> &marks)
{
    return !listed.path.isEmpty() && marks.contains(atPlace(device, listed.path.first(1)));
}

} // namespace

Observations::Observations(TestRun &test, Archetype archetype, const JobName &job, const QString &source)
    : m_test(test), m_archetype(archetype),
      m_jobName(job.module.isEmpty() ? QFileInfo(job.file).completeBaseName() : job.module.section('.', -1)),
      m_source(source), m_code{{"class", json(job.className)}, {"source", json(source)}}
{
    // A change confirms its own effect, and the volatile classes compare readings, not names.
    const auto parameters = judgesNames() && test.hasParameters() ? test.parameters() : Error();
    if (!parameters)
        return;
    list(*parameters);
    if (const auto learned =
            archetype == Archetype::Static ? test.run().store.learned(test.address().test) : std::nullopt) {
        for (auto &[device, listed] : m_listed)
            listed.learned = marksIn(device, entryIn(learned->candidates, device));
    }
}

bool Observations::onlyReads() const
{
    return m_archetype == Archetype::Gate || (judgesNames() && onlyUsesBroker(m_source));
}

void Observations::list(JsonView file)
{
    m_listed.try_emplace({});
    for (const auto &[device, entry] : file["devices"].members())
        m_listed.try_emplace(device);
    for (auto &[device, listed] : m_listed) {
        listed.names = namesIn(file, device);
        // A key that the code spells out, such as "p95", is a field.
        std::erase_if(listed.names, [this](const ListedName &each) {
            return each.path.size() == 1 &&
                   (m_source.contains('"' + each.name + '"') || m_source.contains('\'' + each.name + '\''));
        });
    }
}

void Observations::noteUse(JsonView used, JsonView loaded)
{
    const std::lock_guard lock(m_mutex);
    list(used);
    for (auto &[device, listed] : m_listed) {
        for (const ListedName &each : namesIn(loaded, device))
            listed.loaded << each.name;
    }
}

Viewpoint Observations::viewpoint(const QString &device) const
{
    Viewpoint all = viewpointOf(m_jobName, m_code, m_test.network(), device);
    for (const QString &target : device.isEmpty() ? m_test.targets() : QStringList())
        all.place += viewpointOf(m_jobName, {}, m_test.network(), target).place + ';';
    return all;
}

void Observations::keep(const QString &device, const Marks &marks)
{
    if (!marks.isEmpty())
        m_test.run().sightings.note(viewpoint(device), json(marks.values()));
}

Observations::Marks Observations::marksOf(const QString &device) const
{
    const auto listed = m_listed.find(device);
    if (listed == m_listed.end() || listed->second.names.empty())
        return {};
    Marks marks = listed->second.learned;
    for (const QString &each : QStringList{device} + (device.isEmpty() ? m_test.targets() : QStringList())) {
        const Json seen = m_test.run().sightings.seen(viewpoint(each));
        for (const auto &[mark, content] : JsonView(seen).members())
            marks << mark;
    }
    return marks;
}

std::vector<ListedName> Observations::notInState(const QString &device, const Marks &marks) const
{
    const auto listed = m_listed.find(device);
    std::vector<ListedName> names = listed == m_listed.end() ? std::vector<ListedName>() : listed->second.names;
    std::erase_if(names, [&](const ListedName &each) {
        return marks.contains(hasPlace(device, each, marks) ? atPlace(device, each.path) : inState(each.name));
    });
    return names;
}

void Observations::search(const QString &device, const QStringList &replies)
{
    const QStringList commands = m_readings[device].replies.keys();
    for (const QString &entry : {device, QString()}) {
        const Marks marks = marksOf(entry);
        Marks found;
        for (const ListedName &each : notInState(entry, marks)) {
            // A file may also list the commands to send, or the devices to send them to.
            const bool hasAnswered =
                commands.contains(each.name) || (each.path == QStringList{"devices", device} && !commands.isEmpty());
            const auto holdsIt = [&](const QString &reply) { return mentions(reply, each.name); };
            if (!marks.contains(inReply(each.name)) && (hasAnswered || std::ranges::any_of(replies, holdsIt)))
                found << inReply(each.name);
        }
        keep(m_test.targets().contains(device) ? device : entry, found);
    }
}

void Observations::searchReplies()
{
    const std::lock_guard lock(m_mutex);
    for (const auto &[device, readings] : m_readings)
        search(device, readings.replies.values());
}

void Observations::noteOwnReading(const QString &device, const QString &output)
{
    const std::lock_guard lock(m_mutex);
    search(device, {output});
}

void Observations::noteReading(const QString &device, const QString &command, const Result<ReadReply> &read)
{
    const Result<> accepted = read ? read->reply.accepted() : read.error();
    const std::lock_guard lock(m_mutex);
    Readings &readings = m_readings[device];
    readings.failures.remove(command);
    if (accepted) {
        readings.hasAnswered = true;
        const QString output = m_listed.empty() ? QString() : QString::fromUtf8(read->reply.output);
        if (const QString before = std::exchange(readings.replies[command], output);
            !before.isEmpty() && before != output)
            search(device, {before});
    } else if (read && read->reply.saysUnsupported()) {
        readings.unsupported = command + ": " + accepted.error().message;
    } else {
        readings.failures[command] = command + ": " + accepted.error().message;
    }
}

void Observations::noteState(JsonView state)
{
    if (!judgesNames())
        return;
    const std::lock_guard lock(m_mutex);
    for (auto &[device, readings] : m_readings) {
        for (const QString &command : (m_hasState ? readings.gathered : readings.replies).keys())
            readings.gathered[command] = readings.replies[command];
    }
    m_hasState = true;
    QStringList devices = QStringList{QString()} + m_test.targets();
    for (const auto &[device, entry] : state["devices"].members())
        devices << device;
    devices.removeDuplicates();
    const Json rest = entryIn(state, {});
    const QString restText = JsonView(rest).text();
    for (const QString &device : devices) {
        const Json entry = entryIn(state, device);
        const Marks present = marksIn(device, entry);
        // A person picks names from what was learned. A test keeps only those in its file, or the record would grow
        // with every run.
        Marks found = m_test.mode() == PlanMode::Learning ? present : Marks();
        const QString text = JsonView(entry).text() + '\n' + restText;
        for (const QString &owner : QSet<QString>{device, {}}) {
            for (const ListedName &each : notInState(owner, {})) {
                if (owner == device && hasPlace(device, each, present)) {
                    found << atPlace(device, each.path.first(1));
                    if (const QString mark = atPlace(device, each.path); present.contains(mark))
                        found << mark << inState(each.name);
                } else if (present.contains(inState(each.name)) || mentions(text, each.name)) {
                    found << inState(each.name);
                }
            }
        }
        keep(device, found);
    }
}

void Observations::noteSaved(JsonView state)
{
    const std::lock_guard lock(m_mutex);
    if (!judgesNames())
        return;
    QStringList devices{QString()};
    for (const auto &[device, entry] : state["devices"].members())
        devices << device;
    for (const QString &device : devices) {
        Marks marks = marksIn(device, entryIn(state, device));
        // It may only be handing back what a person wrote there.
        for (const ListedName &each : notInState(device, {}))
            marks -= Marks{atPlace(device, each.path), inState(each.name)};
        keep(device, marks);
    }
}

bool Observations::hasUnseenNames()
{
    const std::lock_guard lock(m_mutex);
    return std::ranges::any_of(m_listed, [this](const auto &entry) {
        const Marks marks = marksOf(entry.first);
        return std::ranges::any_of(notInState(entry.first, marks), [&](const ListedName &each) {
            // Once there is a state, one more of them may settle what a reply leaves open.
            return m_hasState || hasPlace(entry.first, each, marks) || !marks.contains(inReply(each.name));
        });
    });
}

/// Whether a name that no state has held is still in a reply from which the state is made. The comparison then passes
/// whether the object is there or not.
bool Observations::isOverlooked(const QString &device, const QString &name) const
{
    if (m_listed.at(device).loaded.contains(name))
        return false;
    for (const auto &[read, readings] : m_readings) {
        for (const QString &command : device.isEmpty() || device == read ? readings.gathered.keys() : QStringList()) {
            if (mentions(readings.gathered[command], name) && mentions(readings.replies[command], name))
                return true;
        }
    }
    return false;
}

void Observations::reportReadings(const QSet<QString> &accountedFor)
{
    const bool needsAll = m_archetype == Archetype::Gate || (m_listed.contains({}) && !m_listed.at({}).names.empty());
    for (const auto &[device, readings] : m_readings) {
        // A job may try one command after another, so one that the device does not know is no failure by itself.
        const QString failure = !readings.failures.isEmpty() ? readings.failures.first()
                                : readings.hasAnswered       ? QString()
                                                             : readings.unsupported;
        const bool isNeeded =
            m_listed.contains(device) || (!accountedFor.contains(device) && (needsAll || !readings.hasAnswered));
        if (isNeeded && !failure.isEmpty())
            m_test.check(Status::Error, device, "MISSING_CURRENT_STATE",
                         Tr::tr("The job passed without a reading. %1").arg(failure));
    }
}

void Observations::reportUnread(const QString &device)
{
    // One baseline serves tests on different targets.
    const TestbedDevices *testbed = m_test.network().testbed();
    const bool isKnown = !m_test.network().endpoint(device).isEmpty() ||
                         (testbed && testbed->testbed().device(device)) || !m_listed.at(device).learned.isEmpty();
    if (m_archetype != Archetype::Static || !isKnown)
        m_test.check(Status::Error, device, "MISSING_CURRENT_STATE",
                     Tr::tr("The parameter file lists it, but the job did not read it."));
}

void Observations::reportNames(const QString &device, const QString &sent)
{
    const Marks marks = marksOf(device);
    QStringList unseen;
    QStringList overlooked;
    for (const ListedName &each : notInState(device, marks)) {
        const bool isPlaced = hasPlace(device, each, marks);
        const QString place = each.path.size() > 1 ? each.path.mid(1).join(' ') : each.name;
        if (!isPlaced && mentions(sent, each.name))
            continue;
        if (isPlaced || !marks.contains(inReply(each.name)))
            unseen << place;
        else if (isOverlooked(device, each.name))
            overlooked << place;
    }
    if (!unseen.isEmpty()) {
        QString message = neverSeen(unseen);
        if (!onlyReads())
            message += ' ' + Tr::tr("If the job changes nothing, ARCHETYPE = \"gate\" lets it look before each phase.");
        m_test.check(Status::Error, device, {}, message);
    }
    if (!overlooked.isEmpty())
        m_test.check(Status::Error, device, {},
                     Tr::tr("Still in the device's reply, but never in what the job gathers: %1. Use the name that "
                            "gather_state gives.")
                         .arg(overlooked.join(", ")));
}

void Observations::reportGaps()
{
    const std::lock_guard lock(m_mutex);
    QSet<QString> accountedFor;
    QString sent;
    m_test.edit([&](const PlanTestResult &result) {
        for (const PlanCheck &check : result.checks) {
            if (check.status == Status::NotApplicable || check.status == Status::Skipped)
                accountedFor << check.device;
        }
        for (const SentLine &line : result.sent) {
            accountedFor << line.device;
            sent += line.text + '\n';
        }
    });
    reportReadings(accountedFor);
    for (const auto &[device, listed] : m_listed) {
        if (listed.names.empty())
            continue;
        if (device.isEmpty() || m_test.targets().contains(device) || m_readings.contains(device))
            reportNames(device, sent);
        else
            reportUnread(device);
    }
}

} // namespace labgate::python
