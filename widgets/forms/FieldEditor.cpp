#include "FieldEditor.h"

#include "RecordEditors.h"
#include "checks/JsonPath.h"
#include "widgets/theme/Layouts.h"
#include "widgets/theme/Parts.h"

#include <QBoxLayout>

namespace labgate {
namespace {

/// Beyond this, rows of inputs are slower to make and to use than text.
constexpr size_t mostRows = 200;

int nextId()
{
    static int last = 0;
    return ++last;
}

} // namespace

FieldEditor::FieldEditor(Field field, FormPlace place)
    : m_field(std::move(field)), m_place(std::move(place)), m_id(nextId())
{
    theme::column({.in = this, .spacing = 4});
    m_place.context->editors.insert(m_id, this);
}

FieldEditor::~FieldEditor()
{
    m_place.context->editors.remove(m_id);
}

QBoxLayout *FieldEditor::column() const
{
    return static_cast<QBoxLayout *>(layout());
}

void FieldEditor::addInput(QWidget *input)
{
    theme::named(input, m_place.path, labelOf(m_field));
    input->setAccessibleDescription(m_field.help);
    input->setToolTip(theme::plainToolTip(m_field.help));
    column()->addWidget(input);
    setFocusProxy(input);
}

void FieldEditor::showProblem(const Diagnostic &problem)
{
    if (!m_problem && problem.message.isEmpty())
        return;
    if (!m_problem) {
        m_problem = theme::named(theme::paragraph(), m_place.path + ":problem");
        m_problem->setFont(theme::scaledFont(0.92));
        column()->addWidget(m_problem);
    }
    const QString lead = m_field.key + ": ";
    m_problem->setText(problem.message.startsWith(lead) ? problem.message.mid(lead.size()) : problem.message);
    m_problem->setTone(problem.severity == Severity::Error ? theme::Tone::Failed : theme::Tone::Error);
    m_problem->setVisible(!problem.message.isEmpty());
}

void FieldEditor::reportEdit()
{
    emit m_place.context->edited(m_id);
}

void FieldEditor::reportChoice()
{
    reportEdit();
    emit m_place.context->finished();
}

YamlNode FieldEditor::adopt(const YamlNode &written) const
{
    if (written.isScalar())
        return YamlNode::scalar(written.text(), written.style(), span());
    if (written.isList()) {
        std::vector<YamlNode> items;
        for (const YamlNode &item : written.items())
            items.push_back(adopt(item));
        return YamlNode::list(std::move(items), span());
    }
    std::vector<YamlEntry> entries;
    for (const YamlEntry &entry : written.entries())
        entries.push_back({adopt(entry.key), adopt(entry.value)});
    return written.exists() ? YamlNode::map(std::move(entries), span()) : YamlNode();
}

FieldEditor *makeEditor(const Field &field, const YamlNode &written, const FormPlace &place)
{
    const bool isMapping =
        field.type == FieldType::Record || field.type == FieldType::OneOf || field.type == FieldType::Table;
    const bool fits = written.isList()
                          ? field.shape != FieldShape::One
                          : written.isNull() || (field.shape != FieldShape::List && written.isMap() == isMapping);
    if (!fits || written.items().size() > mostRows || written.entries().size() > mostRows)
        return makeYamlEditor(field, written, place);
    const bool namesNodes = field.type == FieldType::Node && field.shape == FieldShape::OneOrList;
    if ((namesNodes || isJsonPath(field)) && std::ranges::all_of(written.items(), &YamlNode::isScalar))
        return makeListLineEditor(field, written, place);
    if (field.shape != FieldShape::One)
        return makeListEditor(field, written, place);
    switch (field.type) {
    case FieldType::Record:
        return makeSectionEditor(field, written, place);
    case FieldType::OneOf:
        return makeOneOfEditor(field, written, place);
    case FieldType::Table:
        return makeTableEditor(field, written, place);
    case FieldType::Any:
        return makeYamlEditor(field, written, place);
    default:
        return makeScalarEditor(field, written, place);
    }
}

QString labelOf(const Field &field)
{
    return field.label.isEmpty() ? field.key : field.label;
}

const Field *fieldOf(const std::vector<Field> &fields, const YamlNode &key)
{
    const Field *exact = findField(fields, key.text());
    return exact ? exact : findField(fields, key.text().toLower());
}

void discard(QWidget *widget)
{
    QList<QWidget *> parts = widget->findChildren<QWidget *>();
    parts << widget;
    for (QWidget *part : std::as_const(parts)) {
        part->setObjectName({});
        if (const auto *editor = dynamic_cast<FieldEditor *>(part))
            editor->place().context->editors.remove(editor->id());
    }
    widget->parentWidget()->layout()->removeWidget(widget);
    widget->hide();
    widget->deleteLater();
}

} // namespace labgate
