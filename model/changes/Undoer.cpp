#include "Undoer.h"

#include "core/Tr.h"

#include <ranges>

namespace labgate {
namespace {

using Closing = Journal::Closing;

constexpr size_t parallelReadings = 64;

bool isInPlace(const JournalEntry *entry)
{
    return entry->state != JournalEntry::State::Closed;
}

ChangeSteps configSteps(const QString &device, const ConfigTree &from, const ConfigTree &to)
{
    const QString lines = scriptOf(commandsBetween(from, to));
    return lines.isEmpty() ? ChangeSteps() : ChangeSteps{{device, {Change::Kind::Config, lines}}};
}

} // namespace

ConfigTree Undoer::DeviceConfig::restored(LaterEdits laterEdits) const
{
    ConfigTree config = withoutTemporaryPolicies(*now);
    for (const JournalEntry *entry : entries | std::views::reverse) {
        config = withoutChange(config, entry->difference, laterEdits);
        if (laterEdits == LaterEdits::Overwrite)
            config = withoutChange(config, entry->doubtful, laterEdits);
    }
    return config;
}

Undoer::Undoer(ChangeSession session, JobUndoer &jobs, const JournalEntries &entries)
    : m_session(std::move(session)), m_jobs(jobs), m_entries(entries)
{
    QMap<QString, JournalEntries> byDevice;
    for (const JournalEntry *entry : entries) {
        byDevice[entry->device].push_back(entry);
        m_configs[entry->device];
        m_troubles[entry->device];
    }
    const QStringList devices = byDevice.keys();
    std::ignore = forEachParallel(size_t(devices.size()), parallelReadings, [&](size_t i) {
        const QString &device = devices[qsizetype(i)];
        readDevice(device, byDevice.value(device), m_configs.at(device), m_troubles.at(device));
        return Result<>();
    });
    JournalEntries own;
    std::ranges::copy_if(entries, std::back_inserter(own),
                         [](const JournalEntry *entry) { return entry->jobUndo && isInPlace(entry); });
    std::ignore = m_jobs.stillChanged(m_session, own);
    closeUnanswered();
    planSteps();
}

void Undoer::readDevice(const QString &device, const JournalEntries &entries, DeviceConfig &config, QString &trouble)
{
    const auto note = [&](const auto &result) {
        if (!result)
            trouble = result.error().message;
        return bool(result);
    };
    bool isReachable = note(m_session.locks.take(device));
    for (const JournalEntry *entry : entries) {
        if (isReachable && !entry->jobUndo && !entry->isReadBack) {
            const auto waiting = readBackLate(m_session, *entry);
            if ((isReachable = note(waiting)) && !waiting->isEmpty())
                trouble = *waiting;
        }
        if (entry->changedConfig() && isInPlace(entry))
            config.entries.push_back(entry);
    }
    if (isReachable && !config.entries.empty() && note(reread(device)) && note(checkReading(device)))
        closeIfRestored(config);
}

/// A change that cannot be seen may only be hidden, and come back with its daemon. The reading is then dropped.
Result<> Undoer::checkReading(const QString &device)
{
    DeviceConfig &config = m_configs.at(device);
    QStringList needed;
    for (const JournalEntry *entry : config.entries) {
        const ConfigTree without = withoutChange(*config.now, entry->difference, LaterEdits::Keep);
        if (changeBetween(without, *config.now).lines() != entry->difference.lines())
            needed += entry->daemons;
    }
    Result<> isWhole = checkDaemons(**m_session.network.device(device), needed, m_session.context);
    if (!isWhole)
        config.now.reset();
    return isWhole;
}

Result<> Undoer::reread(const QString &device)
{
    const auto reached = LABGATE_GET(m_session.network.device(device));
    auto now = LABGATE_GET(readConfigAgain(*reached, m_session.context));
    m_configs.at(device).now = std::move(now);
    return {};
}

void Undoer::closeIfRestored(const DeviceConfig &config) const
{
    if (!config.now || !isSameConfig(*config.now, config.restored(LaterEdits::Overwrite)))
        return;
    for (const JournalEntry *entry : config.entries) {
        if (entry->isReadBack && isInPlace(entry))
            m_session.journal.close(*entry, config.wasSentTo ? Closing::Undone : Closing::Restored);
    }
}

/// After an undo that had to leave something, the journal lists only that.
void Undoer::dropUndoneParts(DeviceConfig &config) const
{
    const auto isSettled = [](const JournalEntry *entry) { return entry->isReadBack && isInPlace(entry); };
    if (!config.now || !config.wasSentTo || !std::ranges::all_of(config.entries, isSettled))
        return;
    const ConfigTree first = config.restored(LaterEdits::Overwrite);
    const ConfigChange left = changeBetween(first, *config.now);
    ConfigTree restored = *config.now;
    std::vector<std::pair<const JournalEntry *, ConfigChange>> parts;
    for (const JournalEntry *entry : config.entries | std::views::reverse) {
        const ConfigChange &whole = entry->difference;
        ConfigChange part = changeBetween({whole.syntax, whole.before}, {whole.syntax, whole.after}, &left);
        part.newNames = whole.newNames;
        restored =
            withoutChange(withoutChange(restored, part, LaterEdits::Overwrite), entry->doubtful, LaterEdits::Overwrite);
        parts.emplace_back(entry, part);
    }
    // The parts replace the only record of the way back, so they must lead to the same config.
    if (!isSameConfig(restored, first))
        return;
    for (const auto &[entry, part] : parts) {
        if (part.isEmpty() && entry->doubtful.isEmpty())
            m_session.journal.close(*entry, Closing::Undone);
        else
            m_session.journal.noteReading(*entry, part, entry->doubtful, Journal::Reading::Final);
    }
    std::erase_if(config.entries, std::not_fn(isInPlace));
}

/// A command that got no answer is over once the job's own undo has met its effect, or a late reading has met none.
void Undoer::closeUnanswered() const
{
    for (const JournalEntry *entry : m_entries) {
        if (entry->jobUndo || !entry->hasJobUndo || entry->changedConfig() || !isInPlace(entry))
            continue;
        const JournalEntries undos = m_session.journal.entries(
            [&](const JournalEntry &other) { return other.jobUndo && other.origin == entry->origin; });
        if (entry->isReadBack || (!entry->touchesOnlyConfig && std::ranges::all_of(undos, &JournalEntry::wasUndone)))
            m_session.journal.close(*entry, Closing::Restored);
    }
}

void Undoer::planSteps()
{
    for (const JournalEntry *entry : m_entries | std::views::reverse) {
        if (!isInPlace(entry) || !(entry->jobUndo || (entry->changedConfig() && m_configs.at(entry->device).now)))
            continue;
        const JournalEntry *last = m_steps.empty() ? nullptr : m_steps.back().entries.front();
        if (!last || last->origin != entry->origin || last->device != entry->device ||
            !last->jobUndo != !entry->jobUndo)
            m_steps.emplace_back();
        m_steps.back().entries.insert(m_steps.back().entries.begin(), entry);
        if (entry->jobUndo)
            std::ranges::copy(entry->jobUndo->steps, std::back_inserter(m_steps.back().commands));
    }
    // Each step takes its settings straight to their first values, so a port that was shut and opened again is not
    // shut on the way back.
    std::map<QString, std::pair<ConfigTree, ConfigTree>> ways;
    for (Step &step : m_steps) {
        const QString &device = step.entries.front()->device;
        if (step.entries.front()->jobUndo)
            continue;
        const DeviceConfig &config = m_configs.at(device);
        if (!ways.contains(device))
            ways[device] = {*config.now, config.restored(LaterEdits::Keep)};
        auto &[current, first] = ways[device];
        step.isLast = step.entries.front() == config.entries.front();
        ConfigTree next = step.isLast ? first : current;
        for (const JournalEntry *entry : step.isLast ? JournalEntries() : step.entries)
            next = withoutChange(next, changeBetween(first, next, &entry->difference), LaterEdits::Overwrite);
        step.reversal = changeBetween(next, current);
        step.commands = configSteps(device, current, next);
        current = std::move(next);
    }
    if (std::ranges::all_of(m_steps, [](const Step &step) { return step.commands.empty(); }))
        m_steps.clear();
}

Preview Undoer::preview() const
{
    Preview preview{Preview::Purpose::Undo};
    for (const Step &step : m_steps) {
        const JournalEntry &entry = *step.entries.front();
        if (step.commands.empty())
            continue;
        preview.actions.push_back(
            {.testId = entry.origin.test, .phase = entry.origin.phase, .device = entry.device, .steps = step.commands});
        preview.endpoints.insert(entry.endpoints);
    }
    return preview;
}

Result<> Undoer::bring(const QString &device, const ConfigTree &wanted)
{
    DeviceConfig &config = m_configs.at(device);
    const QString &test = config.entries.front()->origin.test;
    const auto send = [&](const Change &change) {
        config.wasSentTo = true;
        return sendJournalled(m_session, test, {device, change}, Sending::Undo);
    };
    const auto done =
        LABGATE_GET(bringTo(**m_session.network.device(device), *config.now, wanted, send, m_session.context));
    if (done.missing.empty()) {
        config.now = wanted;
        return {};
    }
    LABGATE_TRY(reread(device));
    return Error{done.refusal.isEmpty() ? Tr::tr("The undo was sent, but the device is not as it was.") : done.refusal};
}

Result<> Undoer::sendStep(const Step &step)
{
    const QString &device = step.entries.front()->device;
    LABGATE_TRY(pause({}, m_session.context.stop));
    if (step.entries.front()->jobUndo) {
        const QString reason = m_jobs.undo(m_session, step.entries);
        return reason.isEmpty() ? Result<>() : Error{reason};
    }
    DeviceConfig &config = m_configs.at(device);
    if (step.commands.empty() && !(step.isLast && config.wasSentTo))
        return {};
    // A person may have taken a while to approve.
    LABGATE_TRY(reread(device));
    if (step.isLast)
        return bring(device, config.restored(LaterEdits::Keep));
    // Whatever goes wrong here is mended or reported by the last step.
    for (ChangeStep own :
         configSteps(device, *config.now, withoutChange(*config.now, step.reversal, LaterEdits::Keep))) {
        own.change.before = config.now;
        config.wasSentTo = true;
        LABGATE_TRY(sendJournalled(m_session, step.entries.front()->origin.test, own, Sending::Undo));
    }
    return {};
}

Result<> Undoer::offerOverwriting(const QString &device, const Ask &mayOverwrite)
{
    const DeviceConfig &config = m_configs.at(device);
    if (!config.now || !mayOverwrite || !isSameConfig(*config.now, config.restored(LaterEdits::Keep)))
        return {};
    const ConfigTree first = config.restored(LaterEdits::Overwrite);
    const ConfigChange later = changeBetween(first, *config.now);
    const JournalEntry &entry = *config.entries.front();
    const Preview question{
        .purpose = Preview::Purpose::Overwrite,
        .actions = {{.testId = entry.origin.test,
                     .phase = entry.origin.phase,
                     .device = device,
                     .steps = configSteps(device, *config.now, first),
                     .notes = QStringList{Tr::tr("Before the run (-) and now (+):")} + later.lines(),
                     .warnings = {Tr::tr("Somebody else may have changed these settings of %1 since.").arg(device)}}},
        .endpoints = entry.endpoints};
    if (later.isEmpty() || !mayOverwrite(question))
        return {};
    LABGATE_TRY(reread(device));
    return bring(device, withoutChange(*config.now, later, LaterEdits::Keep));
}

void Undoer::undo(const Ask &mayOverwrite)
{
    for (const Step &step : std::exchange(m_steps, {})) {
        if (const Result<> sent = sendStep(step); !sent)
            m_troubles[step.entries.front()->device] = sent.error().message;
    }
    for (auto &[device, config] : m_configs) {
        if (const Result<> done = offerOverwriting(device, mayOverwrite); !done)
            m_troubles[device] = done.error().message;
        closeIfRestored(config);
        dropUndoneParts(config);
    }
    closeUnanswered();
}

std::vector<NotRestored> Undoer::notRestored(const QString &reason) const
{
    const ChangeNetwork &network = m_session.network;
    std::vector<NotRestored> devices;
    for (const JournalEntry *entry : m_entries | std::views::reverse) {
        if (!isInPlace(entry) || entry->hasNoWayBack())
            continue;
        const QString &device = entry->device;
        const DeviceConfig &config = m_configs.at(device);
        auto left = std::ranges::find(devices, device, &NotRestored::device);
        if (left == devices.end())
            left = devices.insert(left, {device,
                                         {},
                                         m_troubles.at(device).isEmpty() ? reason : m_troubles.at(device),
                                         network.promptOf(device)});
        if (entry->jobUndo) {
            left->commands += network.typedLines(entry->jobUndo->steps, device);
        } else if (!config.now) {
            // With no reading of the device, the journal's own readings must do.
            const ConfigChange &change = entry->difference;
            left->commands += network.typedLines(
                configSteps(device, {change.syntax, change.after}, {change.syntax, change.before}), device);
        } else if (entry == config.entries.back()) {
            const ConfigTree own = config.restored(LaterEdits::Keep);
            left->commands += network.typedLines(configSteps(device, *config.now, own), device);
            if (const ConfigChange later = changeBetween(config.restored(LaterEdits::Overwrite), own);
                !later.isEmpty()) {
                const QString kept = Tr::tr("Somebody else may have changed this since, so it is left as it is. Before "
                                            "the run (-) and now (+):\n%1")
                                         .arg(later.lines().join('\n'));
                left->reason = left->commands.isEmpty() ? kept : left->reason + '\n' + kept;
            }
        }
    }
    return devices;
}

std::vector<NotRestored> Undoer::withoutWayBack() const
{
    std::vector<NotRestored> devices;
    for (const JournalEntry *entry : m_entries) {
        if (isInPlace(entry) && entry->hasNoWayBack()) {
            const QString sent = stepLines(entry->steps, entry->device).join(" / ").left(200);
            devices.push_back({entry->device, {}, Tr::tr("There is no way back from '%1'.").arg(sent)});
        }
    }
    return devices;
}

} // namespace labgate
