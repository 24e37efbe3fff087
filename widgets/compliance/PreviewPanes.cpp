#include "PreviewPanes.h"

#include "CodeEditor.h"
#include "ComplianceLook.h"
#include "StateTree.h"
#include "core/secrets/Masking.h"
#include "widgets/theme/Layouts.h"
#include "widgets/theme/Parts.h"
#include "widgets/workspace/Mode.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QSplitter>
#include <QStackedWidget>

namespace labgate::compliance {
namespace {

using theme::TableRow;
using theme::Tone;

constexpr size_t mostRows = 2000;
constexpr qsizetype mostSampleBytes = 200'000;

TableRow rowOf(const Member &device, const Pick *pick, Tone tone)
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
    const QIcon mark =
        pick || tone == Tone::Muted ? theme::outcomeIcon(pick ? Outcome::Passed : Outcome::NotRun) : QIcon();
    const QIcon warning = pick && !pick->rival.isEmpty() ? theme::icon("warning", Tone::Error) : QIcon();
    return {{{device.name, mark},
             {pair, warning},
             device.aspect("platform"),
             device.aspect("role"),
             device.aspect("site"),
             tags.join(", "),
             state},
            tone};
}

} // namespace

DevicesPane::DevicesPane(const Desk &desk)
    : RulePane(desk), m_summary(new theme::ElidedLabel), m_pages(new QStackedWidget),
      m_table(new theme::Table(
          "deviceRows", tr("Devices"),
          {tr("Device"), tr("Pair"), tr("Platform"), tr("Role"), tr("Site"), tr("Tags"), tr("Collected")}, 6))
{
    m_summary->setObjectName("deviceSummary");
    auto *filled = new QWidget;
    m_summary->setMinimumHeight(28);
    theme::tightColumn(filled, {theme::row(toolRow, {m_summary}), theme::rule(), {m_table, 1}});
    auto *empty =
        new theme::EmptyState("testbed", tr("No devices yet"), tr("Collect the state to see which devices there are."));
    empty->addButton(desk.collect);
    m_pages->addWidget(filled);
    m_pages->addWidget(empty);
    theme::tightColumn(this, {m_pages});
}

void DevicesPane::present(const RulePlace &place)
{
    const auto rules = m_desk.project.rules();
    const auto fleet = m_desk.auditor.fleet();
    const Rule *selector = place.section == Section::Selectors ? place.in(*rules) : nullptr;
    const auto picks = selector ? select(*selector, *fleet) : std::vector<Pick>();
    std::vector<theme::TableRow> rows;
    QSet<const Member *> picked;
    for (const Pick &pick : picks ? *picks : std::vector<Pick>()) {
        picked << pick.device;
        if (rows.size() < mostRows)
            rows.push_back(rowOf(*pick.device, &pick, Tone::Text));
    }
    for (const Member &device : fleet->devices) {
        if (!picked.contains(&device) && rows.size() < mostRows)
            rows.push_back(rowOf(device, nullptr, selector ? Tone::Muted : Tone::Text));
    }
    m_table->setRows(std::move(rows));
    m_table->setColumnHidden(1, !selector || selector->values["dynamic_pairs"].text() == u"NO");
    const QString all = QString::number(fleet->devices.size());
    m_summary->setText(
        !picks     ? picks.error().message
        : selector ? tr("Picks %1 of the %2 devices of %3").arg(QString::number(picked.size()), all, fleet->source)
                   : tr("Devices of %1: %2").arg(fleet->source, all));
    m_pages->setCurrentIndex(fleet->devices.empty() ? 1 : 0);
}

ParsingPane::ParsingPane(const Desk &desk)
    : RulePane(desk), m_samples(new QComboBox),
      m_template(new CodeEditor(desk.project, "template", CodeEditor::Syntax::Plain)), m_input(new QPlainTextEdit),
      m_problem(new theme::Banner), m_result(new StateTree("parsedTree"))
{
    theme::named(m_samples, "sample", tr("The output to parse"));
    m_samples->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_template->setAccessibleName(tr("Template"));
    m_template->setPlaceholderText(tr("The template"));
    theme::named(m_input, "sampleText", tr("The text to parse"));
    m_input->setPlaceholderText(tr("Paste a device's output here, or collect the state."));
    m_input->setFont(theme::monospaceFont());
    m_input->setFrameShape(QFrame::NoFrame);
    m_input->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_input->setTabChangesFocus(true);
    m_input->document()->setDocumentMargin(12);
    m_problem->setObjectName("parseProblem");
    QWidget *parsed = theme::pane({m_problem, {m_result, 1}});
    QBoxLayout *row = theme::row(toolRow, {new theme::Label(tr("Try on"), Tone::Muted), m_samples, theme::Gap{}});
    QSplitter *texts = desk.mode.split("complyTemplateSplit", Qt::Vertical, m_template, m_input, 1, {220, 330});
    theme::tightColumn(
        this,
        {row, theme::rule(), {desk.mode.split("complyParsedSplit", Qt::Horizontal, texts, parsed, 0, {440, 410}), 1}});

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
        m_problem->setMessage(Tone::Error, value ? QString() : value.error().message);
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

NameSetPane::NameSetPane(const Desk &desk)
    : RulePane(desk), m_code(new CodeEditor(desk.project, "definitions", CodeEditor::Syntax::Python))
{
    m_code->setAccessibleName(tr("Definitions"));
    theme::tightColumn(this, {m_code});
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
