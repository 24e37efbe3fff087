#include "ParameterPane.h"

#include "ParameterGrid.h"
#include "widgets/forms/Form.h"
#include "widgets/output/StreamView.h"
#include "widgets/theme/Layouts.h"
#include "widgets/theme/Parts.h"
#include "widgets/yaml/DocumentView.h"

#include <QAction>
#include <QBoxLayout>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolButton>

namespace labgate {
namespace {

using theme::Tone;

constexpr qsizetype mostCommandLines = 500;

Field knobField(const QString &name, const Json &like, const Json &fallback)
{
    const bool isLong = like.is_string() && (like.get_string().empty() || JsonView(like).text().contains('\n'));
    const FieldType type = like.is_bool()     ? FieldType::Boolean
                           : like.is_number() ? FieldType::Number
                           : isLong           ? FieldType::LongText
                           : like.is_string() ? FieldType::Text
                                              : FieldType::Scalar;
    Field field(name, type);
    field.defaultValue = fallback;
    return field;
}

QWidget *titled(QWidget *title, QWidget *body)
{
    auto *side = new QWidget;
    theme::column({.in = side, .margins = {10, 8, 10, 8}, .spacing = 6}, {title, {body, 1}});
    return side;
}

} // namespace

ParameterPane::ParameterPane(QAction *learn, QAction *readCurrent, QWidget *parent)
    : QWidget(parent), m_asText(theme::newAction(this, "parameters.json", tr("Show the parameters as &JSON"), "code")),
      m_grid(new ParameterGrid), m_text(new DocumentView), m_pages(new QStackedWidget),
      m_summary(new theme::ElidedLabel({}, Tone::Muted)), m_notice(new theme::Banner), m_knobs(new Form),
      m_commandTitle(new theme::ElidedLabel), m_commandView(new StreamView(StreamView::Follow::Nothing))
{
    m_asText->setCheckable(true);
    m_asText->setIconText(tr("JSON"));
    m_summary->setObjectName("candidateSummary");
    m_notice->setObjectName("parameterNotice");
    m_grid->addTool(theme::actionButton(readCurrent, Qt::ToolButtonTextBesideIcon));
    m_grid->addTool(theme::actionButton(learn));
    auto *empty = new theme::EmptyState(
        "learn", tr("Nothing has been learned yet"),
        tr("Learning reads the target and lists what this test can work on. It changes nothing."));
    empty->addButton(learn);
    for (QWidget *page : std::initializer_list<QWidget *>{m_grid, m_text, empty})
        m_pages->addWidget(page);

    QBoxLayout *status = theme::row({.margins = {10, 2, 6, 2}},
                                    {{m_summary, 1}, theme::actionButton(m_asText, Qt::ToolButtonTextBesideIcon)});
    QBoxLayout *notices = theme::column({.margins = {8, 0, 8, 0}}, {m_notice});
    QWidget *top = theme::pane({{m_pages, 1}, theme::rule(), status, notices});
    // In a low window the knobs give way, so that the table keeps some rows.
    top->setMinimumHeight(11 * fontMetrics().height());
    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(top);
    splitter->addWidget(m_foot = buildFoot());
    m_foot->setMinimumHeight(1);
    splitter->setStretchFactor(0, 1);
    splitter->setSizes({400, 170});
    theme::tightColumn(this, {splitter});
    setFocusProxy(m_grid);

    connect(m_knobs, &Form::edited, this, [this](int input) {
        m_knobInput = input;
        m_knobPause.start();
    });
    connect(m_knobs, &Form::editingFinished, this, &ParameterPane::commitKnobs);
    connect(m_asText, &QAction::toggled, this, &ParameterPane::followDocument);
    connect(m_grid, &ParameterGrid::refused, this, &ParameterPane::showRefusal);
    followDocument();
}

QWidget *ParameterPane::buildFoot()
{
    auto *area = new QWidget;
    theme::scrollingColumn(area, 0)->addWidget(m_knobs);
    m_knobSide = titled(theme::heading(tr("Knobs")), area);
    m_commandTitle->setObjectName("commandCount");
    m_commandTitle->setFont(theme::scaledFont(1, QFont::DemiBold));
    theme::named(m_commandView, "commands", tr("Commands that will be sent"));
    m_commandSide = titled(m_commandTitle, m_commandView);
    auto *foot = new QWidget;
    theme::row({.in = foot, .spacing = 0}, {{m_commandSide, 3}, {m_knobSide, 2}});
    // Room for a label and a number; the commands can scroll.
    m_knobSide->setMinimumWidth(25 * fontMetrics().averageCharWidth());
    return foot;
}

QList<QAction *> ParameterPane::commands() const
{
    return m_grid->commands() << m_asText;
}

void ParameterPane::setDocument(ParameterDocument *document, const std::shared_ptr<const Job> &job)
{
    m_job = job;
    if (document != m_document || !document) {
        commit();
        if (m_document)
            m_document->disconnect(this);
        m_document = document;
        m_agreedKnobs.reset();
        m_commandView->reset();
        m_commandTitle->setText({});
        m_grid->setDocument(document);
        m_text->setDocument(document);
        if (document)
            connect(document, &ParameterDocument::tableChanged, this, &ParameterPane::followDocument);
    }
    followDocument();
}

void ParameterPane::commit()
{
    m_grid->commit();
    if (m_knobPause.isActive())
        commitKnobs();
}

bool ParameterPane::isChange() const
{
    return m_job && m_job->apparentArchetype() == Archetype::Change;
}

void ParameterPane::showText(int line, int column)
{
    m_asText->setChecked(true);
    m_text->goTo(line, column);
}

void ParameterPane::followDocument()
{
    const bool isBlank = !m_document || (m_document->text().isEmpty() && m_document->table()->rows().empty());
    if (m_document && !m_document->problems().empty())
        m_asText->setChecked(true);
    m_asText->setEnabled(m_document != nullptr);
    m_pages->setCurrentIndex(m_document && m_asText->isChecked() ? Text : isBlank ? Empty : Grid);
    showSummary();
    showKnobs();
    m_commandSide->setVisible(isChange());
    m_foot->setMaximumHeight(isChange() ? QWIDGETSIZE_MAX : m_knobs->sizeHint().height() + 3 * fontMetrics().height());
    m_foot->setVisible(!isBlank && (isChange() || !m_knobSide->isHidden()));
}

void ParameterPane::showSummary()
{
    m_notice->hide();
    m_summary->clear();
    if (!m_document)
        return;
    const ParameterTable &table = *m_document->table();
    const ParameterTable::Counts counts = table.counts();
    QStringList parts{tr("%L1 of %L2 ticked").arg(table.tickedCount()).arg(table.rows().size())};
    if (table.sources().current)
        parts << (counts.stale > 0 ? tr("%L1 of them stale").arg(counts.stale) : tr("none of them stale"));
    if (table.sources().earlier)
        parts << tr("learning found %L1 new, %L2 gone, %L3 different")
                     .arg(counts.added)
                     .arg(counts.gone)
                     .arg(counts.different);
    m_summary->setText(m_document->text().isEmpty() && table.rows().empty() ? QString() : parts.join(" · "));
    m_summary->setTone(counts.stale > 0 ? Tone::Error : Tone::Muted);

    const auto &current = table.sources().current;
    if (const std::vector<Diagnostic> problems = m_document->problems(); !problems.empty())
        showRefusal(tr("Line %1: %2").arg(QString::number(problems.front().span.line), problems.front().message));
    else if (current && !current->unread.isEmpty())
        showRefusal(tr("%1 could not be read: %2").arg(current->unread.firstKey(), current->unread.first()));
    else if (isChange() && table.tickedCount() > 1 && m_document->isAsLearned())
        m_notice->setMessage(Tone::Error,
                             tr("Every candidate is ticked, as learned. Untick what this change must leave alone."));
    else if (m_job && m_job->apparentArchetype() == Archetype::Gate && m_document->isAsLearned())
        m_notice->setMessage(
            Tone::Muted,
            m_job->data() && m_job->data()->awaitsAbsence
                ? tr("The gate waits until all that is ticked is gone. Untick what will stay.")
                : tr("The gate waits for these values, which are as learned. Edit those that the change alters."));
}

void ParameterPane::showRefusal(const QString &message)
{
    m_notice->setMessage(Tone::Failed, message);
}

void ParameterPane::showKnobs()
{
    const JsonObject defaults = m_job && m_job->data() ? m_job->data()->knobs : JsonObject();
    const JsonObject written = m_document ? m_document->knobs() : JsonObject();
    const Json both = JsonArray{written, defaults};
    if (std::exchange(m_agreedKnobs, both) == both)
        return;
    std::vector<Field> fields;
    const Json all = overlaid(&both.at(0), &both.at(1));
    for (const auto &[name, like] : JsonView(all).members()) {
        if (!like.value().is_structured())
            fields.push_back(knobField(name, like.value(), JsonView(both.at(1))[name].value()));
    }
    m_knobPause.stop();
    m_knobs->load(fields, YamlNode::fromJson(written));
    m_knobSide->setVisible(!fields.empty());
}

void ParameterPane::commitKnobs()
{
    m_knobPause.stop();
    if (!m_document || !m_agreedKnobs || !m_knobs->errors().isEmpty() || m_knobs->value() == m_agreedKnobs->at(0))
        return;
    m_agreedKnobs->at(0) = m_knobs->value();
    if (const auto set = m_document->setKnobs(m_knobs->value(), QString::number(m_knobInput)); !set)
        showRefusal(set.error().message);
}

void ParameterPane::showCommands(const Result<std::vector<DeviceCommands>> &commands)
{
    m_commandView->reset();
    if (m_job && !m_job->data()) {
        m_commandTitle->setText(tr("The commands are not known beforehand"));
        return m_commandView->addLine(tr("A Python job shows what it sends only by running."), Tone::Muted);
    }
    if (!commands) {
        m_commandTitle->setText(tr("Nothing can be sent"));
        return m_commandView->addLine(commands.error().message, Tone::Failed);
    }
    qsizetype lines = 0;
    int devices = 0;
    for (const auto &[device, own, obstacle] : *commands) {
        if (!obstacle.isEmpty())
            m_commandView->addLine(tr("%1 gets nothing. %2").arg(device, obstacle), Tone::Error);
        for (const QString &line : own.first(std::clamp<qsizetype>(mostCommandLines - lines, 0, own.size())))
            m_commandView->addLine(device + "# " + line);
        lines += own.size();
        devices += own.isEmpty() ? 0 : 1;
    }
    if (lines > mostCommandLines)
        m_commandView->addLine(tr("… and %L1 more. Preview shows them all.").arg(lines - mostCommandLines),
                               Tone::Muted);
    m_commandTitle->setText(lines == 0     ? tr("Nothing will be sent")
                            : devices == 1 ? tr("Will be sent to 1 device")
                                           : tr("Will be sent to %L1 devices").arg(devices));
}

} // namespace labgate
