#include "PhaseFlow.h"

#include "PlanLook.h"
#include "control/plan/PlanProject.h"
#include "widgets/theme/Icons.h"
#include "widgets/theme/Parts.h"

#include <QAbstractButton>
#include <QPainter>
#include <QPainterPath>
#include <QScrollBar>

namespace labgate {
namespace {

using theme::color;
using theme::Tone;

constexpr int margin = 12;
constexpr int arrowRoom = 22;
constexpr int rowGap = 10;
constexpr int narrowest = 130;
constexpr int widest = 220;
constexpr int mostRowsInView = 2;

} // namespace

class PhaseFlow::Card : public QAbstractButton
{
public:
    using QAbstractButton::QAbstractButton;

    PlanPlace place;
    PlanStanding standing;
    std::vector<const Card *> dependencies;
    QList<QIcon> badges;
    bool isAlways = false;
    int column = 0;
    int row = 0;

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const Tone tone = toneOf(standing);
        const QColor border = isChecked() || hasFocus() ? color(Tone::Accent)
                              : tone == Tone::Muted     ? theme::mix(color(Tone::Line), color(Tone::Muted), 0.2)
                                                        : theme::mix(theme::tint(tone), color(tone), 0.4);
        painter.setPen(QPen(border, isChecked() ? 2 : 1));
        painter.setBrush(tone == Tone::Muted ? palette().base().color() : theme::tint(tone));
        const double inset = isChecked() ? 1 : 0.5;
        painter.drawRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), 7, 7);

        QRect line(10, 5, width() - 18, height() / 2 - 4);
        iconOf(standing).paint(&painter, line.left() - 1, line.center().y() - 7, 16, 16);
        const auto write = [&](const QRect &box, const QString &words, const QFont &font, Tone ink) {
            painter.setFont(font);
            painter.setPen(color(ink));
            painter.drawText(box, Qt::AlignVCenter | Qt::TextSingleLine,
                             painter.fontMetrics().elidedText(words, Qt::ElideRight, box.width()));
        };
        write(line.adjusted(20, 0, 0, 0), accessibleName(), theme::scaledFont(1, QFont::DemiBold), Tone::Text);
        line.moveTop(height() / 2);
        for (const QIcon &badge : std::as_const(badges)) {
            badge.paint(&painter, line.right() - 13, line.center().y() - 6, 14, 14);
            line.setRight(line.right() - 16);
        }
        write(line, accessibleDescription(), theme::scaledFont(0.88), Tone::Muted);
    }
};

class PhaseFlow::Sheet : public QWidget
{
public:
    std::vector<Card *> cards;

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), color(Tone::Canvas));
        painter.setRenderHint(QPainter::Antialiasing);
        for (const Card *card : cards) {
            for (const Card *earlier : card->dependencies)
                paintArrow(painter, *earlier, *card);
        }
    }

private:
    /// Dashed if the phase runs whatever became of the earlier one. One that passes other phases runs above them.
    static void paintArrow(QPainter &painter, const Card &from, const Card &to)
    {
        const QPointF start(from.geometry().right() + 1, QRectF(from.geometry()).center().y());
        const QPointF end(to.x() - 2, QRectF(to.geometry()).center().y());
        const QPointF bend(arrowRoom * 0.45, 0);
        QPainterPath path(start);
        const auto curveTo = [&](const QPointF &point) {
            path.cubicTo(path.currentPosition() + bend, point - bend, point);
        };
        if (to.column - from.column > 1) {
            const double above = to.y() - rowGap / 2.0;
            curveTo({start.x() + arrowRoom - 4, above});
            path.lineTo(end.x() - arrowRoom + 4, above);
        }
        curveTo(end);
        const QColor ink = theme::mix(color(Tone::Canvas), color(Tone::Muted), 0.8);
        painter.strokePath(path, QPen(ink, 1.3, to.isAlways ? Qt::DotLine : Qt::SolidLine));
        painter.setPen(QPen(ink, 1.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(QPolygonF({end + QPointF(-4, -3.5), end, end + QPointF(-4, 3.5)}));
    }
};

PhaseFlow::PhaseFlow(PlanProject &project, const PlanRunner &runner, QWidget *parent)
    : QScrollArea(parent), m_project(project), m_runner(runner), m_sheet(new Sheet)
{
    setObjectName("phaseFlow");
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setWidget(m_sheet);
}

void PhaseFlow::setPlace(const PlanPlace &place)
{
    const std::shared_ptr<const Plan> plan = m_project.plan();
    const QString scenario =
        !place.scenario.isEmpty() || plan->scenarios.empty() ? place.scenario : plan->scenarios.front().id;
    if (plan != m_plan || scenario != m_scenario) {
        m_plan = plan;
        m_scenario = scenario;
        for (Card *card : std::exchange(m_sheet->cards, {})) {
            card->hide();
            card->deleteLater();
        }
        QHash<QString, Card *> cards;
        QHash<int, int> rowsByColumn;
        for (const PlanPlace &at : scenario.isEmpty() ? std::vector<PlanPlace>() : placesBelow(*plan, {scenario})) {
            const auto &phase = *static_cast<const PlanPhase *>(at.itemIn(*plan));
            auto *card = new Card(m_sheet);
            card->place = at;
            card->isAlways = phase.isAlways;
            for (const QString &id : phase.dependsOn) {
                if (const Card *earlier = cards.value(id)) {
                    card->dependencies.push_back(earlier);
                    card->column = std::max(card->column, earlier->column + 1);
                }
            }
            card->row = rowsByColumn[card->column]++;
            QStringList notes{phase.name};
            const auto addBadge = [&](bool isDue, const QIcon &icon, const QString &note) {
                if (isDue) {
                    card->badges << icon;
                    notes << note;
                }
            };
            addBadge(std::ranges::any_of(testsAt(*plan, at),
                                         [this](const TestAddress &test) {
                                             const auto loaded = m_project.jobOf(test.test);
                                             return loaded && loaded->job->apparentArchetype() == Archetype::Change;
                                         }),
                     iconOf(Archetype::Change), tr("It changes devices."));
            addBadge(phase.isAlways, theme::icon("restore", Tone::Muted),
                     phase.isOnlyIfFailed ? tr("It runs only after a failure or a stop.")
                                          : tr("It runs after a failure or a stop too."));
            addBadge(phase.hold.has_value(), theme::icon("hold", Tone::Muted), tr("It waits for a person."));
            theme::named(card, "phase:" + phase.id, phase.name);
            card->setToolTip(theme::plainToolTip(notes.join('\n')));
            card->setCheckable(true);
            card->setFocusPolicy(Qt::TabFocus);
            card->show();
            connect(card, &QAbstractButton::clicked, this, [this, at] { emit chosen(at); });
            m_sheet->cards.push_back(cards[phase.id] = card);
        }
        arrange();
        showStandings();
    }
    for (Card *card : m_sheet->cards) {
        card->setChecked(card->place.phase == place.phase);
        if (card->isChecked())
            ensureWidgetVisible(card);
    }
    setVisible(!m_sheet->cards.empty());
}

void PhaseFlow::showStandings()
{
    for (Card *card : m_sheet->cards) {
        const bool wasRunning = std::exchange(card->standing, m_runner.standing(card->place)).isRunning;
        const PlanStanding &standing = card->standing;
        const bool isUntouched = standing.tally.total() == 0 && !standing.isRunning;
        card->setAccessibleDescription(!isUntouched          ? summaryOf(standing)
                                       : standing.tests == 1 ? tr("1 test")
                                                             : tr("%1 tests").arg(standing.tests));
        card->update();
        if (standing.isRunning && !wasRunning)
            ensureWidgetVisible(card);
    }
}

void PhaseFlow::resizeEvent(QResizeEvent *event)
{
    QScrollArea::resizeEvent(event);
    arrange();
}

void PhaseFlow::arrange()
{
    int columns = 1;
    int rows = 1;
    for (const Card *card : m_sheet->cards) {
        columns = std::max(columns, card->column + 1);
        rows = std::max(rows, card->row + 1);
    }
    const int room =
        width() - 2 * margin + arrowRoom - (rows > mostRowsInView ? verticalScrollBar()->sizeHint().width() : 0);
    const QSize size(std::clamp(room / columns - arrowRoom, narrowest, widest), 2 * fontMetrics().height() + 16);
    const QSize step = size + QSize(arrowRoom, rowGap);
    for (Card *card : m_sheet->cards)
        card->setGeometry({QPoint(margin + card->column * step.width(), margin + card->row * step.height()), size});
    const auto heightOf = [&](int count) { return 2 * margin + count * step.height() - rowGap; };
    m_sheet->setMinimumSize(2 * margin + columns * step.width() - arrowRoom, heightOf(rows));
    m_sheet->update();
    setFixedHeight(heightOf(std::min(rows, mostRowsInView)) +
                   (columns * step.width() > room ? horizontalScrollBar()->sizeHint().height() : 0));
}

} // namespace labgate
