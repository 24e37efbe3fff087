#include "ResultView.h"

#include "widgets/checks/VerdictLook.h"
#include "widgets/forms/FieldEditor.h"
#include "widgets/forms/Fold.h"
#include "widgets/forms/GrowingEdit.h"
#include "widgets/theme/Layouts.h"
#include "widgets/theme/Parts.h"

#include <QBoxLayout>
#include <QTimer>
#include <QToolButton>

namespace labgate {
namespace {

using theme::Tone;

constexpr size_t mostParts = 100;
constexpr qsizetype mostCharacters = 1500;

void addFact(QBoxLayout *column, const QString &id, const QString &title, const QString &text, Tone tone = Tone::Text)
{
    if (text.isEmpty())
        return;
    auto *caption = new theme::Label(title, Tone::Muted);
    caption->setFont(theme::scaledFont(0.92));
    theme::Label *value =
        theme::paragraph(text.size() > mostCharacters ? text.left(mostCharacters) + u'…' : text, tone);
    value->setObjectName(id);
    QBoxLayout *pair = theme::column({.spacing = 1}, {caption, value});
    column->addLayout(pair);
}

} // namespace

ResultView::ResultView(QWidget *parent) : QWidget(parent)
{
    (new QVBoxLayout(this))->setContentsMargins({});
}

QBoxLayout *ResultView::startAfresh()
{
    if (m_content)
        discard(m_content);
    m_content = new QWidget;
    QBoxLayout *column = theme::column({.in = m_content, .spacing = 10});
    layout()->addWidget(m_content);
    return column;
}

void ResultView::setVerdict(const Verdict *verdict, const QString &absence)
{
    // Verdicts of other checks arrive all the time, and must not fold what the user is reading.
    Json shown = verdict ? JsonArray{resultToJson(verdict->result), json(caveatOf(*verdict)), int(verdict->origin)}
                         : json(absence);
    if (shown == std::exchange(m_shown, shown))
        return;
    QBoxLayout *column = startAfresh();
    if (!verdict)
        return column->addWidget(theme::paragraph(absence, Tone::Muted));
    const auto addBanner = [column](const QString &id, Tone tone, const QIcon &icon, const QString &text) {
        auto *banner = theme::named(new theme::Banner, id);
        column->addWidget(banner);
        banner->setMessage(tone, icon, text);
    };
    const Tone caveatTone = verdict->isStale() ? Tone::Error : Tone::Exploratory;
    addBanner("verdict", toneOf(*verdict), iconOf(verdict), summaryOfVerdict(*verdict));
    addBanner("caveat", caveatTone, theme::icon(verdict->isStale() ? QString("history") : QString("fault"), caveatTone),
              caveatOf(*verdict));
    explain(column, verdict->result);
}

void ResultView::setPastRun(const ResultNode &run)
{
    m_shown = nullptr;
    explain(startAfresh(), run);
}

void ResultView::explain(QBoxLayout *column, const ResultNode &result)
{
    // A step that ran one test says what that test says.
    if (result.role == ResultRole::Step && result.children.size() == 1)
        return explain(column, result.children.front());
    const Tone tone = result.isBad() ? theme::toneOf(result.outcome) : Tone::Text;
    const bool isRepeated = !result.observed.isEmpty() && result.message.contains(result.observed);
    addFact(column, "message", tr("What happened"), isRepeated ? QString() : result.message, tone);
    addFact(column, "expected", tr("Expected"), result.expected);
    addFact(column, "observed", tr("Observed"), result.observed, tone);
    addFact(column, "cause", tr("Cause"), result.cause);
    if (result.evidence.size() == 1) {
        addEvidence(column, result.evidence.front(), result.observed)->setOpen(true);
    } else if (!result.evidence.empty()) {
        auto *commands = new Fold(tr("%1 commands").arg(result.evidence.size()));
        for (const Evidence &evidence : result.evidence)
            addEvidence(commands->body(), evidence, result.observed);
        column->addWidget(commands);
    }

    std::vector<const ResultNode *> parts;
    for (const bool isBad : {true, false}) {
        for (const ResultNode &part : result.children) {
            if (part.isBad() == isBad)
                parts.push_back(&part);
        }
    }
    for (size_t i = 0; i < std::min(parts.size(), mostParts); ++i)
        addPart(column, *parts[i]);
    if (parts.size() > mostParts)
        column->addWidget(theme::paragraph(tr("… and %1 more").arg(parts.size() - mostParts), Tone::Muted));
}

Fold *ResultView::addEvidence(QBoxLayout *column, const Evidence &evidence, const QString &observed)
{
    auto *fold = theme::named(new Fold(evidence.node + "$ " + evidence.command, Fold::Indent::None), "evidence");
    fold->setToolTip(theme::plainToolTip(evidence.command));
    QToolButton *again = theme::iconButton("console", tr("Run it in the node's console"));
    fold->addButton(again);
    connect(again, &QToolButton::clicked, this,
            [this, evidence] { emit consoleRequested(evidence.node, evidence.command); });
    connect(
        fold, &Fold::opening, this,
        [fold, evidence, observed] {
            auto *output = new GrowingEdit((evidence.output + evidence.errors).trimmed(), 18);
            theme::named(output, "output", tr("Output"));
            output->setPlaceholderText(tr("No output"));
            output->setReadOnly(true);
            // Where it stands more than once, nothing says which one decided.
            if (evidence.output.count(observed) == 1 && output->find(observed))
                QTimer::singleShot(0, output, &QPlainTextEdit::centerCursor);
            fold->body()->addWidget(output);
            if (evidence.truncated)
                fold->body()->addWidget(theme::paragraph(tr("Shortened to the part that decided."), Tone::Muted));
        },
        Qt::SingleShotConnection);
    column->addWidget(fold);
    return fold;
}

void ResultView::addPart(QBoxLayout *column, const ResultNode &part)
{
    auto *fold = new Fold(part.name);
    fold->addButton(new theme::IconView(theme::statusIcon(part.status()), 16));
    if (part.role != ResultRole::Step) {
        QToolButton *jump = theme::iconButton("right", tr("Go to its definition"));
        fold->addButton(jump);
        connect(jump, &QToolButton::clicked, this,
                [this, role = part.role, name = part.name] { emit definitionRequested(role, name); });
    }
    connect(fold, &Fold::opening, this, [this, fold, part] { explain(fold->body(), part); }, Qt::SingleShotConnection);
    column->addWidget(fold);
}

} // namespace labgate
