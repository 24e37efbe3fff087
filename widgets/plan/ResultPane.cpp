#include "ResultPane.h"

#include "PlanLook.h"
#include "control/plan/PlanProject.h"
#include "core/secrets/Masking.h"
#include "widgets/forms/FieldEditor.h"
#include "widgets/forms/Fold.h"
#include "widgets/forms/GrowingEdit.h"
#include "widgets/theme/Icons.h"
#include "widgets/theme/Layouts.h"
#include "widgets/theme/Parts.h"
#include "widgets/theme/Table.h"

#include <QBoxLayout>
#include <QDir>
#include <QRegularExpression>
#include <QStackedWidget>
#include <QToolButton>

#include <ranges>

namespace labgate {
namespace {

using theme::Tone;

constexpr size_t mostParts = 150;
constexpr size_t mostTests = 2000;
constexpr qsizetype mostCharacters = 1500;
constexpr qsizetype mostOutput = 200'000;

QString shortened(const QString &text, qsizetype most)
{
    const QString masked = maskSecrets(text);
    return masked.size() > most ? masked.left(most) + u'…' : masked;
}

QWidget *fixedText(const QString &name, const QString &text)
{
    auto *view = theme::named(new GrowingEdit(shortened(text.trimmed(), mostOutput), 18), name, name);
    view->setReadOnly(true);
    return view;
}

void addLine(QBoxLayout *column, const QIcon &icon, const QString &text, const QString &detail = {})
{
    theme::Label *message = theme::named(theme::paragraph(shortened(text, mostCharacters)), "check");
    QBoxLayout *texts = theme::column({.spacing = 1}, {message});
    if (!detail.isEmpty())
        texts->addWidget(theme::paragraph(shortened(detail, mostCharacters), Tone::Muted));
    QBoxLayout *row = theme::row({}, {{new theme::IconView(icon, 16), 0, Qt::AlignTop}, {texts, 1}});
    column->addLayout(row);
}

void addRest(QBoxLayout *column, size_t count)
{
    if (count > mostParts)
        column->addWidget(theme::paragraph(
            ResultPane::tr("… and %1 more, which the report has.").arg(count - mostParts), Tone::Muted));
}

void addChecks(QBoxLayout *column, const PlanTestResult &result)
{
    std::vector<const PlanCheck *> checks;
    checks.reserve(result.checks.size());
    for (const PlanCheck &check : result.checks)
        checks.push_back(&check);
    std::ranges::sort(checks, {}, [](const PlanCheck *check) {
        const Outcome outcome = outcomeOf(check->status);
        return std::pair(outcome == Outcome::NotRun ? 2 : outcome == Outcome::Passed ? 1 : 0, check);
    });
    for (const PlanCheck *check : checks | std::views::take(mostParts)) {
        QStringList details;
        if (check->status != Status::Passed && !check->expected.isEmpty() && !check->message.contains(check->expected))
            details << ResultPane::tr("Expected: %1").arg(check->expected);
        if (check->status != Status::Passed && !check->observed.isEmpty() && !check->message.contains(check->observed))
            details << ResultPane::tr("Observed: %1").arg(check->observed);
        addLine(column, theme::statusIcon(check->status), check->message, details.join('\n'));
    }
    addRest(column, checks.size());
}

void addSent(QBoxLayout *column, const PlanTestResult &result)
{
    QStringList lines;
    for (const SentLine &line : result.sent) {
        const QString state = line.state == LineFate::Confirmed   ? QString()
                              : line.state == LineFate::Rejected  ? ResultPane::tr("rejected")
                              : line.state == LineFate::Discarded ? ResultPane::tr("discarded")
                                                                  : ResultPane::tr("no answer");
        QStringList notes{line.isUndo ? ResultPane::tr("undo") : QString(), state};
        notes.removeAll(QString());
        lines << line.device + "# " + line.text + (notes.isEmpty() ? QString() : "    (" + notes.join(", ") + ')');
    }
    if (lines.isEmpty() && result.archetype != u"change")
        return;
    column->addSpacing(4);
    column->addWidget(theme::heading(lines.isEmpty() ? ResultPane::tr("Nothing was sent") : ResultPane::tr("Sent")));
    if (!lines.isEmpty())
        column->addWidget(fixedText("sent", lines.join('\n')));
}

void addFold(QBoxLayout *column, const QString &title, const std::function<QWidget *()> &makeBody)
{
    auto *fold = theme::named(new Fold(shortened(title, 200), Fold::Indent::None), "evidence");
    QObject::connect(
        fold, &Fold::opening, fold, [fold, makeBody] { fold->body()->addWidget(makeBody()); },
        Qt::SingleShotConnection);
    column->addWidget(fold);
}

void addEvidence(QBoxLayout *column, const std::shared_ptr<const PlanTestResult> &result)
{
    if (result->commands.empty() && result->sections.empty())
        return;
    column->addSpacing(4);
    column->addWidget(theme::heading(ResultPane::tr("Evidence")));
    QBoxLayout *folds = theme::column({.spacing = 0});
    column->addLayout(folds);
    for (const CommandExecution &command : result->commands | std::views::take(mostParts))
        addFold(folds, command.device + "$ " + command.command,
                [result, &command] { return fixedText("output", command.output); });
    addRest(folds, result->commands.size());
    for (const MetadataSection &section : result->sections | std::views::take(mostParts))
        addFold(folds, section.heading,
                [result, &section] { return theme::paragraph(shortened(section.content, mostOutput)); });
}

} // namespace

ResultPane::ResultPane(PlanProject &project, const PlanRunner &runner, QWidget *parent)
    : QWidget(parent), m_project(project), m_runner(runner), m_verdict(new theme::Banner), m_pages(new QStackedWidget),
      m_list(new theme::Table("planResults", tr("Results"), {tr("Test case"), tr("Phase"), tr("Result")}, 2))
{
    m_verdict->setObjectName("planVerdict");
    auto *sheet = new QWidget;
    m_sheet = theme::scrollingColumn(sheet);
    m_pages->addWidget(m_list);
    m_pages->addWidget(sheet);
    QBoxLayout *head = theme::column({.margins = {10, 8, 10, 8}}, {m_verdict});
    theme::tightColumn(this, {head, {m_pages, 1}});
    for (const auto signal : {&theme::Table::clicked, &theme::Table::activated}) {
        connect(m_list, signal, this, [this](const QModelIndex &index) {
            if (const auto row = size_t(index.row()); row < m_listed.size())
                emit testChosen(TestAddress(m_listed[row]));
        });
    }
}

void ResultPane::setPlace(const PlanPlace &place)
{
    m_place = place;
    refresh();
}

void ResultPane::showEvent(QShowEvent *)
{
    refresh();
}

void ResultPane::refresh()
{
    if (!isVisible())
        return;
    const bool isTest = m_place.level() == PlanPlace::Level::Test;
    const PlanStanding standing = m_runner.standing(m_place);
    const auto result =
        isTest ? m_runner.standing(TestAddress{m_place.scenario, m_place.phase, m_place.test}).result : nullptr;
    QString text = summaryOf(standing);
    if (result && result->elapsed.count() > 0)
        text += " · " + formatDuration(result->elapsed);
    if (standing.isStale)
        text += '\n' + tr("The files or the target have changed since.");
    m_verdict->setMessage(toneOf(standing), iconOf(standing), text);
    m_pages->setCurrentIndex(isTest ? 1 : 0);
    isTest ? explain(result) : listTests();
}

void ResultPane::listTests()
{
    m_listed = testsAt(*m_project.plan(), m_place);
    const size_t total = m_listed.size();
    if (total > mostTests) {
        const auto isBad = [this](const TestAddress &test) {
            const auto result = m_runner.standing(test).result;
            return result && result->isBad();
        };
        std::vector<TestAddress> others;
        std::ranges::remove_copy_if(m_listed, std::back_inserter(others), isBad);
        std::erase_if(m_listed, std::not_fn(isBad));
        m_listed.insert(m_listed.end(), others.begin(), others.end());
        m_listed.resize(mostTests);
    }
    std::vector<theme::TableRow> rows;
    for (const TestAddress &test : m_listed) {
        const PlanStanding standing = m_runner.standing(PlanPlace{test.scenario, test.phase, {}, test.test});
        const auto result = m_runner.standing(test).result;
        const QString reason =
            result && result->status != Status::Passed ? shortened(result->reason(), mostCharacters) : QString();
        const QString text = reason.isEmpty() ? summaryOf(standing) : summaryOf(standing) + ": " + reason.simplified();
        rows.push_back({{{test.test, iconOf(standing)}, test.phase, text}});
    }
    if (total > mostTests)
        rows.push_back({{tr("… and %1 more").arg(total - mostTests)}});
    m_list->setRows(std::move(rows));
}

void ResultPane::explain(const std::shared_ptr<const PlanTestResult> &result)
{
    if (std::exchange(m_explained, result) == result)
        return;
    if (m_content)
        discard(std::exchange(m_content, nullptr));
    if (!result)
        return;
    m_content = new QWidget;
    QBoxLayout *column = theme::column({.in = m_content, .spacing = 8});
    if (!result->error.isEmpty())
        addLine(column, theme::outcomeIcon(outcomeOf(result->status)), result->error);
    if (!result->traceback.isEmpty())
        addTraceback(column, result->traceback);
    addChecks(column, *result);
    addSent(column, *result);
    addEvidence(column, result);
    m_sheet->addWidget(m_content);
}

void ResultPane::addTraceback(QBoxLayout *column, const QString &traceback)
{
    static const QRegularExpression frame("File \"([^\"\n]+)\", line (\\d+)");
    constexpr qsizetype mostLinks = 4;
    column->addWidget(fixedText("traceback", traceback));
    QList<std::pair<QString, int>> places;
    for (const QRegularExpressionMatch &match : frame.globalMatch(traceback)) {
        const QString file = QDir::cleanPath(QDir(m_project.folder()).absoluteFilePath(match.captured(1)));
        if (file.startsWith(m_project.folder() + '/'))
            places.prepend({file, match.captured(2).toInt()});
    }
    for (const auto &[file, line] : places.mid(0, mostLinks)) {
        const QString name = QDir(m_project.folder()).relativeFilePath(file).replace('&', "&&");
        QToolButton *link = theme::iconButton("code", tr("%1, line %2").arg(name, QString::number(line)));
        link->setObjectName("sourceLink");
        link->setToolTip(tr("Show this line"));
        link->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        column->addWidget(link, 0, Qt::AlignLeft);
        connect(link, &QToolButton::clicked, this,
                [this, file = file, line = line] { emit sourceRequested(file, line); });
    }
}

} // namespace labgate
