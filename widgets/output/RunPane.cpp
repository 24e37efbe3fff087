#include "RunPane.h"

#include "StreamView.h"
#include "control/lab/LabController.h"
#include "control/lab/VerdictBook.h"
#include "document/TopologyDocument.h"
#include "widgets/theme/FindBar.h"
#include "widgets/theme/Icons.h"
#include "widgets/theme/Layouts.h"

#include <QDir>

namespace labgate {
namespace {

using theme::Tone;

/// A lab that was quiet already settles faster than this.
constexpr Milliseconds noticeable{100};
constexpr int answerLines = 10;
constexpr qsizetype answerBytes = 600;

QString markOf(Outcome outcome)
{
    return QString(outcome == Outcome::Passed   ? u'✔'
                   : outcome == Outcome::Failed ? u'✘'
                   : outcome == Outcome::Error  ? u'▲'
                                                : u'○');
}

QString linkTo(const StepId &id)
{
    return (id.role == ResultRole::Test ? 't' : 's') + id.name;
}

} // namespace

RunPane::RunPane(LabController &controller, QWidget *parent)
    : OutputPage(parent), m_controller(controller), m_view(new StreamView(StreamView::Follow::End)),
      m_find(new theme::FindBar(m_view, theme::textFinder(m_view)))
{
    m_view->setObjectName("runOutput");
    m_view->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    m_view->setAccessibleName(tr("Output of runs"));
    m_view->setPlaceholderText(tr("A run shows here as it goes: each command, its answer and the verdicts."));
    theme::tightColumn(this, {m_view, m_find});
    setFocusProxy(m_view);

    connect(m_view, &StreamView::linkActivated, this, [this](const QString &link) {
        emit definitionRequested(link.startsWith('t') ? ResultRole::Test : ResultRole::Scenario, link.mid(1));
    });
    connect(&controller.document(), &TopologyDocument::opened, m_view, &StreamView::reset);
    connect(&controller, &LabController::eventArrived, this, &RunPane::follow);
    connect(&controller, &LabController::runEnded, this, &RunPane::showEnding);
    connect(&controller, &LabController::workBegan, this, [this](const QString &title) {
        m_reported.clear();
        m_running.clear();
        m_view->reset();
        note(QTime::currentTime().toString("HH:mm:ss  ") + title, Tone::Text);
    });
}

void RunPane::note(const QString &message, Tone tone)
{
    m_view->addLine(message, tone);
}

void RunPane::openFind()
{
    m_find->open();
}

QString RunPane::selectedText() const
{
    return m_view->selectedText();
}

QByteArray RunPane::content() const
{
    return m_view->content();
}

void RunPane::follow(const Event &event)
{
    if (const auto *phase = std::get_if<event::PhaseBegan>(&event))
        note(phase->text, Tone::Muted);
    else if (const auto *settled = std::get_if<event::Settled>(&event); settled && settled->took >= noticeable)
        note(tr("Settled in %1").arg(formatDuration(settled->took)), Tone::Muted);
    else if (const auto *began = std::get_if<event::StepBegan>(&event); began && began->id.role == ResultRole::Scenario)
        m_view->addLine(tr("Scenario %1").arg(began->id.name), Tone::Text, linkTo(began->id));
    else if (began && began->id.role == ResultRole::Test)
        m_running << began->id.name;
    else if (const auto *ended = std::get_if<event::StepEnded>(&event))
        showVerdict(ended->id, ended->result);
    else if (!m_controller.isBusy())
        return; // The console's commands show in their node's tab.
    else if (const auto *sent = std::get_if<event::CommandSent>(&event))
        showCommand(*sent);
    else if (const auto *answer = std::get_if<event::OutputArrived>(&event))
        showAnswer(*answer);
}

// Without a heading, a command would seem to belong to the verdict above it.
void RunPane::showCommand(const event::CommandSent &sent)
{
    if (std::exchange(m_headed, m_running) != m_running && !m_running.isEmpty())
        note("▸ " + (m_running.size() == 1 ? m_running.first() : tr("%1, at the same time").arg(someOf(m_running))),
             Tone::Text);
    note(QString("  %1$ %2").arg(sent.node, sent.command), Tone::Accent);
}

void RunPane::showAnswer(const event::OutputArrived &answer)
{
    QByteArray head = headOf(answer.output, answerLines, answerBytes).left(answerBytes);
    const qsizetype rest = answer.output.size() - head.size();
    if (!head.isEmpty())
        m_view->addOutput("    " + head.replace('\n', "\n    "), Tone::Muted);
    if (rest > 1)
        note(tr("    … %1 more").arg(locale().formattedDataSize(rest, 1, QLocale::DataSizeSIFormat)), Tone::Muted);
}

void RunPane::showVerdict(const StepId &id, const ResultNode &result)
{
    m_reported << linkTo(id);
    m_running.removeOne(id.name);
    m_headed.clear();
    const QString name = id.step > 0 ? tr("step %1: %2").arg(QString::number(id.step), result.name) : id.name;
    const Tone tone = theme::toneOf(result.outcome);
    m_view->addLine(QString("%1 %2  %3").arg(markOf(result.outcome), name, formatDuration(result.duration)), tone,
                    m_controller.isPerforming() ? QString() : linkTo(id));
    if (!result.isBad())
        return;
    if (!result.message.isEmpty())
        note("    " + result.message, tone);
    if (!result.cause.isEmpty() && !result.message.contains(result.cause))
        note("    " + result.cause, tone);
    QStringList others;
    for (const ResultNode &part : result.children) {
        if (id.role == ResultRole::Test && part.isBad() && !part.node.isEmpty() && part.node != result.node)
            others << part.node + ": " + part.message;
    }
    for (const QString &line : capped(others, answerLines))
        note("    " + line, tone);
}

void RunPane::showEnding(const ResultNode &run, const QString &savedIn)
{
    for (const ResultNode &result : run.children) {
        if (const StepId id{result.role, result.name}; result.isBad() && !m_reported.contains(linkTo(id)))
            showVerdict(id, result);
    }
    const Tone tone = theme::toneOf(run.outcome);
    const Verdict &whole = *m_controller.verdicts().lastRun();
    note(markOf(run.outcome) + ' ' + summaryOfRun(whole).join(": "), tone);
    if (!whole.result.message.isEmpty())
        note(whole.result.message, tone);
    const Json details = run.details;
    for (const QString &line : JsonView(details)["fidelity"]["statement"].texts())
        note(line, Tone::Muted);
    if (!savedIn.isEmpty())
        note(tr("Results are in %1").arg(QDir(m_controller.document().folder()).relativeFilePath(savedIn)),
             Tone::Muted);
}

} // namespace labgate
