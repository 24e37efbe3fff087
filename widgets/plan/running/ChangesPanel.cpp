#include "ChangesPanel.h"

#include "RunWatch.h"
#include "control/lab/LabController.h"
#include "control/plan/ChangeList.h"
#include "core/secrets/Masking.h"
#include "widgets/theme/Icons.h"
#include "widgets/theme/Layouts.h"
#include "widgets/theme/Parts.h"
#include "widgets/theme/Table.h"

#include <QPlainTextEdit>
#include <QPushButton>

namespace labgate {
namespace {

using theme::Tone;

QString stateOf(const RecordedRun &run, const StillChanged &change)
{
    if (run.isLive)
        return ChangesPanel::tr("Running");
    if (run.isUnfinished)
        return ChangesPanel::tr("Unfinished");
    if (change.needsSaving)
        return ChangesPanel::tr("Not saved");
    return run.isAccepted ? ChangesPanel::tr("Accepted") : ChangesPanel::tr("In place");
}

} // namespace

ChangesPanel::ChangesPanel(ChangeList &list, LabController &controller, RunWatch &watch)
    : m_list(list), m_controller(controller), m_watch(watch), m_line(theme::named(new theme::Banner, "changes")),
      m_table(new theme::Table("changeList", tr("What is changed, by device"),
                               {tr("Device"), tr("Target"), tr("Since"), tr("State"), tr("By")}, 4)),
      m_lines(theme::named(new QPlainTextEdit, "changedLines", tr("The lines that were changed"))),
      m_details(new QWidget), m_save(new QPushButton(tr("Save…"))), m_undoAll(theme::named(new QPushButton, "undoAll")),
      m_toggle(theme::named(new QPushButton, "showChanges")),
      m_undo(theme::named(new QPushButton(tr("Undo this…")), "undoOne")),
      m_keep(theme::named(new QPushButton, "keepChange"))
{
    for (QPushButton *button : {m_save, m_undoAll, m_toggle})
        m_line->addButton(button);
    m_lines->setReadOnly(true);
    m_lines->setFont(theme::monospaceFont());
    m_lines->setLineWrapMode(QPlainTextEdit::NoWrap);
    theme::row({.in = m_details, .spacing = 8},
               {{m_table, 3}, {m_lines, 2}, theme::column({}, {m_undo, m_keep, theme::spring})});
    m_details->setFixedHeight(fontMetrics().lineSpacing() * 7);
    theme::column({.in = this, .margins = {8, 0, 8, 6}, .spacing = 4}, {m_line, m_details});
    hide();

    connect(&list, &ChangeList::changed, this, &ChangesPanel::refresh);
    connect(&controller, &LabController::stateChanged, this, &ChangesPanel::enable);
    connect(&watch, &RunWatch::askingChanged, this, &ChangesPanel::enable);
    connect(m_table, &theme::Table::currentRowChanged, this, &ChangesPanel::enable);
    connect(m_toggle, &QPushButton::clicked, this, [this] {
        m_view = m_view == View::Line ? View::List : View::Line;
        refresh();
    });
    connect(m_save, &QPushButton::clicked, this, [this] { emit saveWanted(RecordedRun(*unsavedRun())); });
    connect(m_undoAll, &QPushButton::clicked, this, [this] { emit undoWanted(runsToUndo()); });
    connect(m_undo, &QPushButton::clicked, this, [this] {
        RecordedRun run = *current()->run;
        run.changesByTest = {*current()->change};
        emit undoWanted({run});
    });
    connect(m_keep, &QPushButton::clicked, this, [this] {
        const RecordedRun &run = *current()->run;
        run.isUnfinished ? m_list.keep(run) : m_list.accept(run);
    });
}

void ChangesPanel::showAll()
{
    m_view = View::ListWithAccepted;
    refresh();
    m_table->setFocus();
}

void ChangesPanel::refresh()
{
    m_entries.clear();
    for (const RecordedRun &run : m_list.runs()) {
        for (const StillChanged &change : run.changesByTest) {
            if (!run.isAccepted || change.needsSaving || m_view == View::ListWithAccepted)
                m_entries.push_back({&run, &change});
        }
    }
    std::ranges::stable_sort(m_entries, {},
                             [](const Entry &entry) { return std::pair(entry.run->isOfLab, entry.change->device); });
    if (m_entries.empty() && m_view == View::List)
        m_view = View::Line;
    std::vector<theme::TableRow> rows;
    for (const auto &[run, change] : m_entries) {
        const bool isOfToday = run->started.date() == QDate::currentDate();
        rows.push_back({{change->device, run->isOfLab ? tr("Lab") : tr("Testbed"),
                         isOfToday ? QLocale().toString(run->started.time(), QLocale::ShortFormat)
                                   : QLocale().toString(run->started, QLocale::ShortFormat),
                         stateOf(*run, *change), change->test.isEmpty() ? change->summary : change->test}});
    }
    m_table->setRows(std::move(rows));
    if (m_table->currentRow() < 0)
        m_table->setCurrentRow(0);
    const bool showsList = m_view != View::Line && !m_entries.empty();
    // Whichever goes is hidden first, or the window would grow for both.
    if (showsList)
        m_watch.setCompact(true);
    m_details->setVisible(showsList);
    layout()->activate();
    m_watch.setCompact(showsList);
    m_toggle->setText(m_view == View::Line ? tr("Show") : tr("Hide"));
    showLine();
    enable();
    setVisible(!m_entries.empty() || m_view != View::Line);
}

void ChangesPanel::showLine()
{
    QStringList real;
    QStringList inLab;
    QStringList unsaved;
    bool isUnfinished = false;
    for (const auto &[run, change] : m_entries) {
        if (!change->entries.isEmpty())
            (run->isOfLab ? inLab : real) << change->device;
        if (change->needsSaving && !run->isLive && !run->isUnfinished)
            unsaved << change->device;
        isUnfinished |= run->isUnfinished;
    }
    QStringList sentences;
    if (!real.isEmpty())
        sentences << tr("Changed on the testbed: %1.").arg(someOf(distinct(real)));
    if (isUnfinished)
        sentences << tr("A run ended badly and left this in place.");
    if (!unsaved.isEmpty())
        sentences << tr("The running config of %1 is not saved.").arg(someOf(distinct(unsaved)));
    if (!inLab.isEmpty())
        sentences << tr("Changed on the lab: %1.").arg(someOf(distinct(inLab)));
    const Tone tone = isUnfinished ? Tone::Failed : !unsaved.isEmpty() || !real.isEmpty() ? Tone::Error : Tone::Accent;
    m_line->setMessage(tone, theme::icon("change", tone),
                       sentences.isEmpty() ? tr("No run has a change in place.") : sentences.join(' '));
}

void ChangesPanel::enable()
{
    const std::vector<RecordedRun> runs = runsToUndo();
    const bool hasBoth = !runs.empty() && std::ranges::any_of(m_entries, [&](const Entry &entry) {
        return entry.run->isOfLab != runs.front().isOfLab;
    });
    m_undoAll->setVisible(!runs.empty());
    m_undoAll->setText(!hasBoth               ? tr("Undo all…")
                       : runs.front().isOfLab ? tr("Undo all on the lab…")
                                              : tr("Undo all on the testbed…"));
    m_undoAll->setEnabled(!runs.empty() && canUndo(runs.front()));
    m_save->setVisible(unsavedRun() != nullptr);
    m_save->setEnabled(!m_controller.isBusy());
    const Entry *entry = current();
    if (const QString lines = entry ? maskSecrets(entry->change->lines.join('\n')) : QString();
        lines != m_lines->toPlainText())
        m_lines->setPlainText(lines);
    m_undo->setEnabled(entry && !entry->change->entries.isEmpty() && canUndo(*entry->run));
    for (QPushButton *button : {m_undo, m_undoAll})
        button->setToolTip(m_controller.isBusy() && !button->isEnabled()
                               ? tr("While a run is under way, you can undo its changes when it asks you something.")
                               : QString());
    const bool isUnfinished = entry && entry->run->isUnfinished;
    m_keep->setText(isUnfinished ? tr("Keep the changes") : tr("Accept as normal"));
    m_keep->setToolTip(isUnfinished
                           ? tr("What this run has left is meant to stay.")
                           : tr("This run's changes leave the list and the graph. You can still undo them later."));
    m_keep->setEnabled(entry && !m_controller.isBusy() && !entry->run->isLive && !entry->run->isAccepted);
}

bool ChangesPanel::canUndo(const RecordedRun &run) const
{
    return run.isLive ? m_watch.isAsking() : !m_controller.isBusy();
}

std::vector<RecordedRun> ChangesPanel::runsToUndo() const
{
    const auto runsOn = [this](bool isOfLab) {
        std::vector<RecordedRun> runs;
        for (const RecordedRun &run : m_list.runs()) {
            if (run.isOfLab == isOfLab && !run.isAccepted && !run.entries().isEmpty() &&
                (runs.empty() || !runs.front().isLive))
                runs.push_back(run);
        }
        return runs;
    };
    const bool isOnLab = m_controller.target() == TargetKind::Lab;
    const std::vector<RecordedRun> own = runsOn(isOnLab);
    return own.empty() ? runsOn(!isOnLab) : own;
}

const RecordedRun *ChangesPanel::unsavedRun() const
{
    return findBy(m_list.runs(), true, &RecordedRun::canBeSaved);
}

const ChangesPanel::Entry *ChangesPanel::current() const
{
    const auto row = size_t(m_table->currentRow());
    return row < m_entries.size() ? &m_entries[row] : nullptr;
}

} // namespace labgate
