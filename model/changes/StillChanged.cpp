#include "JournalEntry.h"

#include "core/Tr.h"
#include "core/secrets/Masking.h"
#include "results/ResultNode.h"

#include <span>

namespace labgate {
namespace {

QStringList linesOf(const JournalEntry &entry)
{
    const auto sent = [&](const QString &heading) {
        QStringList lines{heading};
        for (const QString &line : stepLines(entry.steps, entry.device))
            lines << "  " + line;
        return lines;
    };
    if (entry.jobUndo)
        return {Tr::tr("%1, changed by %2").arg(entry.jobUndo->object, entry.origin.test)};
    QStringList lines = entry.difference.lines();
    if (!entry.doubtful.isEmpty())
        lines << Tr::tr("Perhaps changed by this run:") << entry.doubtful.lines();
    if (!entry.isReadBack)
        lines << sent(entry.isAnswered ? Tr::tr("Sent, and not read back:") : Tr::tr("Sent, and not answered:"));
    else if (entry.hasNoWayBack())
        lines << sent(Tr::tr("Sent, with no way back:"));
    return lines;
}

} // namespace

std::vector<StillChanged> summarise(const JournalEntries &inPlace, const QSet<QString> &unsavedUndos)
{
    QMap<QString, JournalEntries> byDevice;
    for (const QString &device : unsavedUndos)
        byDevice[device];
    for (const JournalEntry *entry : inPlace)
        byDevice[entry->device].push_back(entry);
    std::vector<StillChanged> devices;
    for (const auto &[device, entries] : byDevice.asKeyValueRange()) {
        StillChanged own{.device = device, .needsSaving = unsavedUndos.contains(device)};
        bool isSaved = false;
        bool isCertain = false;
        for (const JournalEntry *entry : entries) {
            own.lines += linesOf(*entry);
            const bool isConfig =
                entry->needsSaving && (entry->changedConfig() ||
                                       (!entry->syntax && std::ranges::any_of(entry->steps, &ChangeStep::isConfig)));
            own.needsSaving |= isConfig && !entry->isSaved;
            isSaved |= isConfig && entry->isSaved;
            isCertain |= !entry->difference.isEmpty() || entry->hasNoWayBack() ||
                         (entry->jobUndo && entry->state == JournalEntry::State::Kept);
        }
        if (own.lines.isEmpty() && !own.needsSaving)
            continue;
        const QString form =
            own.lines.isEmpty() ? Tr::tr("The undo on %1 is not saved. A restart would bring the change back.")
            : !isCertain        ? Tr::tr("%1 may still be changed.")
            : own.needsSaving   ? Tr::tr("%1 is still changed. The change is not saved, so a restart would lose it.")
            : isSaved           ? Tr::tr("%1 is still changed. The change is saved.")
                                : Tr::tr("%1 is still changed.");
        own.summary = form.arg(device);
        devices.push_back(std::move(own));
    }
    return devices;
}

std::vector<StillChanged> summariseByTest(const JournalEntries &inPlace, const QSet<QString> &unsavedUndos)
{
    std::vector<JournalEntries> tests;
    for (const JournalEntry *entry : inPlace) {
        const auto same =
            std::ranges::find(tests, entry->origin, [](const JournalEntries &own) { return own.front()->origin; });
        (same == tests.end() ? tests.emplace_back() : *same).push_back(entry);
    }
    std::vector<StillChanged> all = summarise({}, unsavedUndos);
    for (const JournalEntries &entries : tests) {
        std::vector<StillChanged> devices = summarise(entries, {});
        for (const JournalEntry *entry : entries) {
            // What went to a controller on a device's behalf has no item of its own.
            StillChanged *own = findBy(devices, entry->device, &StillChanged::device);
            for (StillChanged &device : own ? std::span(own, 1) : std::span(devices)) {
                device.scenario = entry->origin.scenario;
                device.test = entry->origin.test;
                device.entries << entry->number;
            }
        }
        std::ranges::move(devices, std::back_inserter(all));
    }
    std::ranges::stable_sort(all, {}, &StillChanged::device);
    return all;
}

QString stillChangedText(const std::vector<StillChanged> &devices)
{
    constexpr qsizetype mostLines = 12;
    QStringList text;
    for (const StillChanged &device : devices) {
        text << device.summary;
        for (const QString &line : device.lines.mid(0, mostLines))
            text << "    " + line;
        if (device.lines.size() > mostLines)
            text << "    " + Tr::tr("… and %1 more").arg(device.lines.size() - mostLines);
    }
    return printable(maskSecrets(text.join('\n')));
}

} // namespace labgate
