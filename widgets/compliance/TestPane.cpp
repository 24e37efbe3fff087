#include "TestPane.h"

#include "CodeEditor.h"
#include "ComplianceLook.h"
#include "ExplanationView.h"
#include "StateTree.h"
#include "compliance/rules/Completion.h"
#include "widgets/theme/Layouts.h"
#include "widgets/theme/Parts.h"
#include "widgets/workspace/DocumentForm.h"
#include "widgets/workspace/Mode.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QSplitter>
#include <QStackedWidget>

namespace labgate::compliance {

using theme::Tone;

TestPane::TestPane(const Desk &desk)
    : RulePane(desk), m_devices(new QComboBox), m_remark(new theme::ElidedLabel({}, Tone::Muted)),
      m_editors(new QStackedWidget), m_code(new CodeEditor(desk.project, "expression", CodeEditor::Syntax::Python)),
      m_lines(new DocumentForm), m_verdict(new theme::Banner), m_steps(new ExplanationView("trialSteps")),
      m_statePages(new QStackedWidget), m_stateHint(new theme::ElidedLabel({}, Tone::Muted)),
      m_state(new StateTree("stateTree"))
{
    theme::named(m_devices, "trialDevice", tr("The device to try the test on"));
    m_devices->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_devices->setPlaceholderText(tr("no devices"));
    m_code->setAccessibleName(tr("Expression"));
    m_code->setPlaceholderText(
        tr("A Python expression. Ctrl+Space completes, and a click in the state inserts its path."));
    m_verdict->setObjectName("trialVerdict");
    auto *lines = new QWidget;
    theme::scrollingColumn(lines)->addWidget(m_lines);
    m_editors->addWidget(m_code);
    m_editors->addWidget(lines);

    auto *outcome = new QWidget;
    QBoxLayout *padded = theme::column({.margins = {8, 8, 8, 8}}, {m_verdict});
    theme::tightColumn(outcome, {padded, {m_steps, 1}});
    auto *writing = new QWidget;
    QBoxLayout *row = theme::row(toolRow, {new theme::Label(tr("Try on"), Tone::Muted), m_devices, {m_remark, 1}});
    theme::tightColumn(writing,
                       {row,
                        theme::rule(),
                        {desk.mode.split("complyTrialSplit", Qt::Vertical, m_editors, outcome, 1, {170, 380}), 1}});
    theme::tightColumn(this,
                       {desk.mode.split("complyStateSplit", Qt::Horizontal, writing, buildStateSide(), 0, {540, 310})});

    connect(m_code, &CodeEditor::typed, this, [this] { m_pause.start(150); });
    connect(m_code, &CodeEditor::completionWanted, this, &TestPane::complete);
    connect(m_code, &CodeEditor::refused, this, &RulePane::refused);
    connect(m_lines, &DocumentForm::refused, this, &RulePane::refused);
    connect(m_devices, &QComboBox::currentTextChanged, this, &TestPane::chooseDevice);
    connect(m_state, &StateTree::chosen, this, &TestPane::insert);
}

QWidget *TestPane::buildStateSide()
{
    auto *find = theme::named(new QLineEdit, "stateFind");
    find->setPlaceholderText(tr("Find in the state"));
    find->setAccessibleName(find->placeholderText());
    find->addAction(theme::icon("search", Tone::Muted), QLineEdit::LeadingPosition);
    using Direction = theme::FindBar::Direction;
    connect(find, &QLineEdit::textEdited, this, [this](const QString &text) { m_state->find(text, Direction::Here); });
    connect(find, &QLineEdit::returnPressed, this, [this, find] { m_state->find(find->text(), Direction::Next); });
    m_stateHint->setFont(theme::scaledFont(0.92));
    auto *filled = new QWidget;
    QBoxLayout *row = theme::row({.margins = {8, 6, 8, 6}, .spacing = 8}, {find});
    theme::tightColumn(filled, {row, theme::rule(), {m_state, 1}, theme::rule(), theme::row(toolRow, {m_stateHint})});
    auto *empty = new theme::EmptyState("tree", tr("No state yet"),
                                        tr("Collect it to browse it here,\nand to see the verdict as you type."));
    empty->addButton(m_desk.collect);
    m_statePages->addWidget(filled);
    m_statePages->addWidget(empty);
    return m_statePages;
}

const QStringList &TestPane::lineKeys()
{
    static const QStringList keys{"must_contain", "must_not_contain", "match", "within", "if_present", "output"};
    return keys;
}

bool TestPane::isOfLines(const Rule &test)
{
    return !test.values["expression"].exists() && !test.values["file"].exists();
}

void TestPane::present(const RulePlace &place)
{
    m_place = place;
    const auto rules = m_desk.project.rules();
    const Rule *test = place.in(*rules);
    const bool hasLines = test && isOfLines(*test);
    m_code->bind(test && !hasLines ? std::optional(place) : std::nullopt);
    const auto file = hasLines ? m_desk.project.ruleFile(place.file) : nullptr;
    QStringList apart;
    for (const Field &field : sectionFields(Section::Tests)) {
        if (!lineKeys().contains(field.key))
            apart << field.key;
    }
    m_lines->bind(
        file ? *file : nullptr, hasLines ? m_desk.project.pathOf(place) : YamlPath(),
        [](const YamlNode &draft) { return fieldsOf(Section::Tests, draft); }, apart, test ? test->name : QString());
    m_editors->setCurrentIndex(hasLines ? 1 : 0);
    m_editors->setMinimumHeight(hasLines ? 290 : 60);
    m_stateHint->setText(hasLines ? tr("Click a line of the config to require it.")
                                  : tr("Click a row to insert its path."));
    m_statePages->setCurrentIndex(m_desk.auditor.hasState() ? 0 : 1);
    if (!test)
        return;
    listDevices(*test);
    fetchState();
    m_pause.start(0);
}

void TestPane::commit()
{
    m_code->flush();
    m_lines->flush();
}

void TestPane::chooseDevice(const QString &name)
{
    m_wantedDevice = name;
    if (isVisible())
        present(m_place);
}

/// Those that the test selects come first.
void TestPane::listDevices(const Rule &test)
{
    const auto fleet = m_desk.auditor.fleet();
    const auto rules = m_desk.project.rules();
    m_selected.clear();
    for (const QString &name : test.values["selectors"].texts()) {
        const Rule *selector = rules->find(Section::Selectors, name);
        const auto picks = selector ? select(*selector, *fleet) : Error();
        for (const Pick &pick : picks ? *picks : std::vector<Pick>()) {
            if (m_selected.value(pick.device->name).isEmpty())
                m_selected[pick.device->name] = pick.pair;
        }
    }
    QStringList names = fleet->names();
    std::ranges::sort(names, {}, [this](const QString &name) { return std::pair(!m_selected.contains(name), name); });
    const QSignalBlocker quiet(m_devices);
    m_devices->clear();
    m_devices->addItems(names);
    m_devices->setCurrentIndex(std::max(0, m_devices->findText(m_wantedDevice)));
    const QString pair = m_selected.value(device());
    m_remark->setText(names.isEmpty()                  ? QString()
                      : !m_selected.contains(device()) ? tr("The test's selectors leave it out.")
                      : pair.isEmpty()                 ? QString()
                                                       : tr("paired with %1").arg(pair));
}

QString TestPane::device() const
{
    return m_devices->currentText();
}

std::optional<Rule> TestPane::draft() const
{
    const auto rules = m_desk.project.rules();
    const Rule *test = m_place.in(*rules);
    if (!test || !m_desk.auditor.hasState())
        return std::nullopt;
    Rule copy = *test;
    if (!isOfLines(copy))
        copy.text = m_code->toPlainText();
    return copy;
}

void TestPane::tryOut()
{
    const auto say = [this](const QString &text) {
        m_verdict->setMessage(Tone::Muted, text);
        m_steps->setSteps({});
    };
    const std::optional<Rule> test = draft();
    if (!test)
        return say(tr("Collect the state to see the verdict as you type."));
    if (isOfLines(*test) && (test->values["must_contain"].texts() + test->values["must_not_contain"].texts()).isEmpty())
        return say(tr("Add a line that must, or must not, be there."));
    m_desk.previews.tryTest(
        *test, device(), m_selected.value(device()), [this, say, place = m_place](const Result<RuleResult> &verdict) {
            if (place != m_place || !m_desk.auditor.hasState())
                return;
            if (!verdict)
                return say(verdict.error().message);
            const QString heading = tr("%1 on %2").arg(statusLabel(verdict->status), verdict->device);
            m_verdict->setMessage(toneOf(verdict->status), iconOf(verdict->status),
                                  verdict->message.isEmpty() ? heading : heading + '\n' + verdict->message.left(400));
            m_steps->setSteps(verdict->steps);
        });
}

void TestPane::fetchState()
{
    const QByteArray wanted = m_desk.previews.stateVersion() + device().toUtf8();
    if (std::exchange(m_shownState, wanted) != wanted && m_desk.auditor.hasState())
        m_desk.previews.stateTree(device(),
                                  [this](const std::shared_ptr<const Json> &state) { m_state->setState(state); });
}

void TestPane::complete()
{
    using Kind = CompletionSite::Kind;
    const std::optional<Rule> test = draft();
    const int cursor = m_code->textCursor().position();
    const CompletionSite site = completionSite(m_code->toPlainText(), cursor);
    if (!test || site.kind == Kind::None)
        return;
    if (site.kind == Kind::Key)
        return m_code->offer(keysIn(m_state->state(), site.owner), site.typed);
    m_desk.previews.members(
        *test, site.owner, device(), m_selected.value(device()), [=, this](const Result<QStringList> &names) {
            if (names && m_code->textCursor().position() == cursor && m_code->toPlainText() == test->text)
                m_code->offer(*names, site.typed);
        });
}

void TestPane::insert(const JsonArray &path)
{
    commit();
    const std::optional<Rule> test = draft();
    if (test && !isOfLines(*test)) {
        m_code->insertPlainText(expressionFor(m_state->state(), path));
        return m_code->setFocus();
    }
    const QString line = JsonView(path.back()).text().section(" ********", 0, 0);
    if (!test || path.size() < 2 || path.front() != "device.config")
        return;
    const bool isRegex = test->values["match"].text() == u"regex";
    QStringList lines = test->values["must_contain"].texts()
                        << (isRegex ? '^' + QRegularExpression::escape(line) : line);
    lines.removeDuplicates();
    if (const auto stored = m_desk.project.setValue(m_place, "must_contain", json(lines)); !stored)
        emit refused(stored.error().message);
}

} // namespace labgate::compliance
