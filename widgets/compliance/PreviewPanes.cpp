#include "PreviewPanes.h"

#include "CodeEditor.h"
#include "ComplianceLook.h"
#include "StateTree.h"
#include "core/secrets/Masking.h"
#include "widgets/theme/Parts.h"
#include "widgets/theme/Sheets.h"
#include "widgets/workspace/Mode.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QSplitter>
#include <QStackedWidget>
#include <QTreeWidget>

namespace labgate::compliance {
namespace {

using theme::Tone;

constexpr size_t mostRows = 2000;
constexpr qsizetype mostSampleBytes = 200'000;

QTreeWidgetItem *rowOf(const Member &device, const Pick *pick, bool isDimmed)
{
    QStringList tags;
    for (const JsonView tag : JsonView(device.facts)["tags"].items())
        tags << tag["slug"].text();
    const QString pair = !pick                   ? QString()
                         : pick->rival.isEmpty() ? pick->pair
                                                 : DevicesPane::tr("%1 (%2 fits too)").arg(pick->pair, pick->rival);
    const QString state = !device.unreachable.isEmpty()
                              ? device.unreachable
                              : QLocale().toString(device.collected.toLocalTime(), QLocale::ShortFormat);
    auto *row = new QTreeWidgetItem({device.name, pair, device.aspect("platform"), device.aspect("role"),
                                     device.aspect("site"), tags.join(", "), state});
    if (pick || isDimmed)
        row->setIcon(0, pick ? theme::outcomeIcon(Outcome::Passed) : theme::outcomeIcon(Outcome::NotRun));
    if (pick && !pick->rival.isEmpty())
        row->setIcon(1, theme::icon("warning", Tone::Error));
    // On the last column, whose width is not taken from its content.
    row->setSizeHint(row->columnCount() - 1, {0, QFontMetrics(theme::scaledFont(1)).height() + 10});
    row->setDisabled(isDimmed);
    return row;
}

} // namespace

DevicesPane::DevicesPane(const Desk &desk)
    : RulePane(desk), m_summary(new theme::ElidedLabel), m_pages(new QStackedWidget), m_table(new QTreeWidget)
{
    m_summary->setObjectName("deviceSummary");
    m_table->setObjectName("deviceRows");
    m_table->setAccessibleName(tr("Devices"));
    m_table->setHeaderLabels(
        {tr("Device"), tr("Pair"), tr("Platform"), tr("Role"), tr("Site"), tr("Tags"), tr("Collected")});
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->header()->setMinimumSectionSize(90);
    auto *filled = new QWidget;
    QBoxLayout *column = theme::tightColumn(filled);
    addToolRow(column)->addWidget(m_summary);
    m_summary->setMinimumHeight(28);
    column->addWidget(theme::rule());
    column->addWidget(m_table, 1);
    auto *empty =
        new theme::EmptyState("testbed", tr("No devices yet"), tr("Collect the state to see which devices there are."));
    empty->addButton(desk.collect);
    m_pages->addWidget(filled);
    m_pages->addWidget(empty);
    theme::tightColumn(this)->addWidget(m_pages);
}

void DevicesPane::present(const RulePlace &place)
{
    const auto rules = m_desk.project.rules();
    const auto fleet = m_desk.auditor.fleet();
    const Rule *selector = place.section == Section::Selectors ? place.in(*rules) : nullptr;
    const auto picks = selector ? select(*selector, *fleet) : std::vector<Pick>();
    QList<QTreeWidgetItem *> rows;
    QSet<const Member *> picked;
    for (const Pick &pick : picks ? *picks : std::vector<Pick>()) {
        picked << pick.device;
        if (size_t(rows.size()) < mostRows)
            rows << rowOf(*pick.device, &pick, false);
    }
    for (const Member &device : fleet->devices) {
        if (!picked.contains(&device) && size_t(rows.size()) < mostRows)
            rows << rowOf(device, nullptr, selector != nullptr);
    }
    m_table->clear();
    m_table->addTopLevelItems(rows);
    for (int column = 0; column < m_table->columnCount() - 1; ++column)
        m_table->resizeColumnToContents(column);
    m_table->setColumnHidden(1, !selector || selector->values["dynamic_pairs"].text() == u"NO");
    const QString all = QString::number(fleet->devices.size());
    m_summary->setText(
        !picks     ? picks.error().message
        : selector ? tr("Picks %1 of the %2 devices of %3").arg(QString::number(picked.size()), all, fleet->source)
                   : tr("Devices of %1: %2").arg(fleet->source, all));
    m_pages->setCurrentIndex(fleet->devices.empty() ? 1 : 0);
}

ParsingPane::ParsingPane(const Desk &desk)
    : RulePane(desk), m_samples(new QComboBox), m_template(new CodeEditor(desk.project, "template", false)),
      m_input(new QPlainTextEdit), m_problem(new theme::Banner), m_result(new StateTree("parsedTree"))
{
    m_samples->setObjectName("sample");
    m_samples->setAccessibleName(tr("The output to parse"));
    m_samples->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_template->setAccessibleName(tr("Template"));
    m_template->setPlaceholderText(tr("The template"));
    m_input->setObjectName("sampleText");
    m_input->setAccessibleName(tr("The text to parse"));
    m_input->setPlaceholderText(tr("Paste a device's output here, or collect the state."));
    m_input->setFont(theme::monospaceFont());
    m_input->setFrameShape(QFrame::NoFrame);
    m_input->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_input->setTabChangesFocus(true);
    m_input->document()->setDocumentMargin(12);
    m_problem->setObjectName("parseProblem");
    auto *parsed = new QWidget;
    QBoxLayout *side = theme::tightColumn(parsed);
    side->addWidget(m_problem);
    side->addWidget(m_result, 1);
    QBoxLayout *column = theme::tightColumn(this);
    QBoxLayout *row = addToolRow(column);
    row->addWidget(new theme::Label(tr("Try on"), Tone::Muted));
    row->addWidget(m_samples);
    row->addStretch();
    column->addWidget(theme::rule());
    QSplitter *texts = desk.mode.split("complyTemplateSplit", Qt::Vertical, m_template, m_input, 1, {220, 330});
    column->addWidget(desk.mode.split("complyParsedSplit", Qt::Horizontal, texts, parsed, 0, {440, 410}), 1);

    m_pause.setSingleShot(true);
    m_pause.setInterval(150);
    m_pause.callOnTimeout(this, &ParsingPane::parse);
    connect(m_template, &CodeEditor::typed, &m_pause, qOverload<>(&QTimer::start));
    connect(m_input, &QPlainTextEdit::textChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(m_template, &CodeEditor::refused, this, &RulePane::refused);
    connect(m_samples, &QComboBox::currentIndexChanged, this, &ParsingPane::showSample);
}

void ParsingPane::present(const RulePlace &place)
{
    m_place = place;
    const auto rules = m_desk.project.rules();
    const Rule *rule = place.in(*rules);
    const bool hasTemplate =
        rule && place.section == Section::Serializers && (serializerOf(*rule).needsTemplate() || !rule->text.isEmpty());
    m_template->bind(hasTemplate ? std::optional(place) : std::nullopt);
    m_template->setVisible(hasTemplate);
    if (!rule)
        return;
    listSamples(*rule);
    showSample();
}

void ParsingPane::commit()
{
    m_template->flush();
}

/// The outputs that the rule is for come first.
void ParsingPane::listSamples(const Rule &rule)
{
    const auto rules = m_desk.project.rules();
    const auto fleet = m_desk.auditor.fleet();
    const bool isCommand = rule.section == Section::Commands;
    std::array<QList<QStringList>, 2> samples;
    for (const Member &device : fleet->devices) {
        const auto commands = commandsFor(*rules, device);
        for (const QString &label : device.outputs.keys()) {
            const bool isOwn =
                isCommand ? commands.value(label) == &rule : serializerFor(*rules, device, label) == serializerOf(rule);
            if (isOwn || !isCommand)
                samples[isOwn ? 0 : 1] << QStringList{device.name, label};
        }
    }
    const bool keepsChoice =
        std::exchange(m_listedFor, m_place) == m_place && (m_sample || !m_input->document()->isEmpty());
    const QString former = keepsChoice ? m_samples->currentText() : QString();
    const QSignalBlocker quiet(m_samples);
    m_samples->clear();
    for (const QStringList &sample : (samples[0] + samples[1]).mid(0, mostRows))
        m_samples->addItem(sample.join(": "), sample);
    m_samples->addItem(tr("Pasted text"));
    m_samples->setCurrentIndex(std::max(0, m_samples->findText(former)));
}

void ParsingPane::showSample()
{
    const QStringList chosen = m_samples->currentData().toStringList();
    const auto fleet = m_desk.auditor.fleet();
    const Member *device = chosen.isEmpty() ? nullptr : fleet->find(chosen.front());
    if (device) {
        m_sample = outputOf(*m_desk.project.rules(), *device, chosen.back()).text;
        const QString text = *m_sample ? QString::fromUtf8(maskSecrets(**m_sample).left(mostSampleBytes)) : QString();
        if (text != m_input->toPlainText())
            m_input->setPlainText(text);
    } else if (std::exchange(m_sample, std::nullopt)) {
        m_input->clear();
    }
    m_input->setReadOnly(device != nullptr);
    m_pause.start();
}

void ParsingPane::parse()
{
    const auto show = [this](const Result<Json> &value) {
        m_problem->setMessage(Tone::Error, theme::icon("warning", Tone::Error),
                              value ? QString() : value.error().message);
        const bool isTree = !value || value->is_structured();
        m_result->setState(std::make_shared<const Json>(!value   ? Json()
                                                        : isTree ? *value
                                                                 : JsonObject{{"value", *value}}));
    };
    const auto rules = m_desk.project.rules();
    const Rule *rule = m_place.in(*rules);
    if (m_sample && !*m_sample)
        return show(m_sample->error());
    const QString text = m_sample ? QString::fromUtf8(**m_sample) : m_input->toPlainText();
    if (!rule || text.isEmpty())
        return show(Json(JsonObject()));
    Serializer serializer = serializerNamed(*rules, rule->values["serializer"].text());
    if (rule->section == Section::Serializers) {
        serializer = serializerOf(*rule);
        serializer.templateText = serializer.needsTemplate() ? m_template->toPlainText() + '\n' : QString();
    }
    m_desk.previews.serialize(text, serializer, show);
}

NameSetPane::NameSetPane(const Desk &desk) : RulePane(desk), m_code(new CodeEditor(desk.project, "definitions", true))
{
    m_code->setAccessibleName(tr("Definitions"));
    theme::tightColumn(this)->addWidget(m_code);
    connect(m_code, &CodeEditor::refused, this, &RulePane::refused);
}

void NameSetPane::present(const RulePlace &place)
{
    m_code->bind(place);
}

void NameSetPane::commit()
{
    m_code->flush();
}

} // namespace labgate::compliance
