#include "RunWatch.h"

#include "widgets/theme/Icons.h"
#include "widgets/theme/Layouts.h"
#include "widgets/theme/Parts.h"
#include "widgets/theme/Table.h"

#include <QApplication>
#include <QHeaderView>
#include <QPushButton>
#include <QTime>

namespace labgate {

using theme::Tone;

RunWatch::RunWatch()
    : m_countdown(theme::named(new theme::Banner, "gateCountdown")),
      m_table(new theme::Table("gateRows", tr("What the gate waits for"),
                               {tr("Device"), tr("Object"), tr("Awaited"), tr("Now")}, 2))
{
    auto *stop = new QPushButton(tr("Stop waiting"));
    m_countdown->addButton(stop);
    connect(stop, &QPushButton::clicked, this, [this] { emit impatient(m_gates.keys()); });
    theme::column({.in = this, .margins = {8, 0, 8, 6}, .spacing = 4}, {m_countdown, m_table});
    hide();
}

void RunWatch::showGate(const GateProgress &progress)
{
    constexpr int mostVisibleRows = 4;
    m_gates[progress.testId] = progress;
    m_deadline.setRemainingTime(progress.left);
    std::vector<theme::TableRow> rows;
    for (const GateProgress &gate : std::as_const(m_gates)) {
        for (const GateProgress::Row &row : gate.rows) {
            const QIcon mark = theme::outcomeIcon(row.isMet ? Outcome::Passed : Outcome::NotRun);
            rows.push_back(
                {{{row.device, mark}, row.place, row.expected, row.current}, row.isMet ? Tone::Passed : Tone::Text});
        }
    }
    // What is still awaited must not lie out of sight.
    const int count = int(rows.size());
    if (count > mostVisibleRows)
        std::ranges::stable_partition(rows, [](const theme::TableRow &row) { return row.tone != Tone::Passed; });
    m_table->setRows(std::move(rows));
    m_table->setFixedHeight(m_table->header()->sizeHint().height() +
                            std::min(count, mostVisibleRows) * m_table->sizeHintForRow(0) + 2);
    arrange();
}

void RunWatch::endGate(const QString &testId)
{
    m_gates.remove(testId);
    m_isWorthShowing &= !m_gates.isEmpty();
    arrange();
}

QWidget *RunWatch::ask(const QString &icon, const QString &text, const QStringList &answers,
                       const std::function<void(Answer)> &answered)
{
    QApplication::alert(window());
    auto *banner = theme::named(new theme::Banner, "question");
    for (int position = 0; position < answers.size(); ++position) {
        auto *button = new QPushButton(answers[position]);
        banner->addButton(button);
        connect(button, &QPushButton::clicked, this, [this, position] {
            emit answering();
            answer({position});
        });
    }
    m_countdown->hide();
    static_cast<QBoxLayout *>(layout())->insertWidget(0, banner);
    banner->setMessage(Tone::Error, theme::icon(icon, Tone::Error), text);
    m_question = banner;
    m_answered = answered;
    m_isWorthShowing = !m_gates.isEmpty();
    const auto follow = [this] {
        arrange();
        emit askingChanged();
    };
    connect(banner, &QObject::destroyed, this, follow, Qt::QueuedConnection);
    follow();
    return banner;
}

void RunWatch::setCompact(bool isCompact)
{
    m_isCompact = isCompact;
    arrange();
    layout()->activate();
}

void RunWatch::answer(const Answer &given)
{
    if (!isAsking())
        return;
    m_question->hide();
    m_question->deleteLater();
    m_answered(given);
    emit askingChanged();
}

void RunWatch::arrange()
{
    int met = 0;
    int total = 0;
    for (const GateProgress &gate : std::as_const(m_gates)) {
        met += gate.met;
        total += gate.total;
    }
    const QString left = QTime(0, 0)
                             .addMSecs(int(m_deadline.remainingTime()) + 999)
                             .toString(m_deadline.remainingTime() < 3'599'000 ? QString("m:ss") : QString("h:mm:ss"));
    const QString text = tr("The gate %1 is waiting: %2 of %3 rows hold, and %4 is left.")
                             .arg(m_gates.keys().join(", "), QString::number(met), QString::number(total), left);
    m_countdown->setMessage(Tone::Accent, theme::icon("gate", Tone::Accent),
                            m_isWorthShowing && !isAsking() ? text : QString());
    m_table->setVisible(m_isWorthShowing && !m_isCompact);
    setVisible(m_isWorthShowing || isAsking());
    if (!m_gates.isEmpty() && !m_tick.isActive())
        m_tick.start();
}

} // namespace labgate
