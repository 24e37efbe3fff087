#include "Form.h"

#include "FieldEditor.h"
#include "RecordEditors.h"

#include <QApplication>

namespace labgate {
namespace {

YamlNode withoutFormerFields(const YamlNode &written, const Field &former, const Field &present)
{
    if (!written.isMap() || former.type != FieldType::Record || present.type != FieldType::Record)
        return written;
    std::vector<YamlEntry> kept;
    for (const YamlEntry &entry : written.entries()) {
        const Field *was = fieldOf(former.children, entry.key);
        const Field *is = fieldOf(present.children, entry.key);
        if (!was)
            kept.push_back(entry);
        else if (is)
            kept.push_back({entry.key, withoutFormerFields(entry.value, *was, *is)});
    }
    return YamlNode::map(std::move(kept));
}

/// The readers name a field by its key, which a form does not show.
QString withLabels(QString message, const FormContext &context)
{
    for (const FieldEditor *editor : context.editors) {
        const Field &field = editor->field();
        const QString quoted = '\'' + field.key + '\'';
        // In other places, a quoted word may be the user's own value.
        if (!field.label.isEmpty() && (message.startsWith(quoted) || field.key.contains('_')))
            message.replace(quoted, '\'' + field.label + '\'');
    }
    return message;
}

bool takesTabs(const QWidget *widget)
{
    return (widget->focusPolicy() & Qt::TabFocus) != 0;
}

void collectInputs(const QLayout *layout, QList<QWidget *> &inputs)
{
    for (int i = 0; layout && i < layout->count(); ++i) {
        QWidget *widget = layout->itemAt(i)->widget();
        if (widget && takesTabs(widget))
            inputs << widget;
        else
            collectInputs(widget ? widget->layout() : layout->itemAt(i)->layout(), inputs);
    }
}

} // namespace

YamlNode startingValue(const Field &field)
{
    if (field.shape == FieldShape::List)
        return {};
    if (field.type == FieldType::Choice && field.isRequired)
        return YamlNode::fromJson(json(field.choices.value(0)));
    if (field.type != FieldType::Record)
        return {};
    YamlNode record = YamlNode::map({});
    for (const Field &child : field.children) {
        if (const YamlNode value = child.isRequired ? startingValue(child) : YamlNode(); value.exists())
            record = record.with(child.key, value);
    }
    return record;
}

Form::Form(QWidget *parent) : QWidget(parent)
{
    (new QVBoxLayout(this))->setContentsMargins({});
}

Form::~Form()
{
    // An input that is destroyed with the focus still says that editing has finished.
    if (m_context)
        m_context->disconnect(this);
}

void Form::setScope(const FieldScope &scope)
{
    m_scope = scope;
    if (m_context)
        m_context->scope = scope;
}

void Form::load(const std::vector<Field> &fields, const YamlNode &written)
{
    load([fields](const YamlNode &) { return fields; }, written);
}

void Form::load(Describer describer, const YamlNode &written)
{
    m_describer = std::move(describer);
    m_record.children = m_describer(written);
    build(written);
    validate();
}

void Form::convert(Describer describer, const YamlNode &written)
{
    const Field present = Field({}, FieldType::Record).of(describer(written));
    load(std::move(describer), withoutFormerFields(written, m_record, present));
    emit edited(m_root->id());
    emit editingFinished();
}

void Form::build(const YamlNode &written)
{
    const QWidget *focused = QApplication::focusWidget();
    const QString focusedName = isAncestorOf(focused) ? focused->objectName() : QString();
    if (m_root) {
        m_context->disconnect(this);
        discard(m_root);
    }
    m_context = std::make_shared<FormContext>();
    m_context->scope = m_scope;
    m_context->suggester = m_suggester;
    m_root = makeRecordEditor(m_record, written, {m_context});
    layout()->addWidget(m_root);
    m_root->show();
    setFocusProxy(m_root);
    orderTabs();
    if (auto *successor = focusedName.isEmpty() ? nullptr : m_root->findChild<QWidget *>(focusedName))
        successor->setFocus();
    connect(m_context.get(), &FormContext::edited, this, &Form::follow);
    connect(m_context.get(), &FormContext::finished, this, &Form::editingFinished);
    connect(m_context.get(), &FormContext::reshaped, this, &Form::orderTabs);
}

void Form::follow(int input)
{
    const YamlNode written = draft();
    if (describeField(Field({}, FieldType::Record).of(m_describer(written))) != describeField(m_record))
        return convert(m_describer, written);
    validate();
    emit edited(input);
}

YamlNode Form::draft() const
{
    const YamlNode value = m_root ? m_root->value() : YamlNode();
    return value.isMap() ? value : YamlNode::map({});
}

JsonObject Form::value() const
{
    return draft().toJson().as_object();
}

void Form::validate()
{
    if (!m_root)
        return;
    Diagnostics problems;
    if (m_validator)
        m_validator(draft(), problems);
    else
        readRecord(draft(), m_record.children, UnknownKeys::Warn, m_scope, problems);

    QHash<int, Diagnostic> shown;
    for (const FieldEditor *editor : std::as_const(m_context->editors)) {
        if (const QString flaw = editor->flaw(); !flaw.isEmpty())
            problems.error(editor->span(), flaw);
    }
    m_errors.clear();
    m_generalErrors.clear();
    for (Diagnostic problem : problems.sorted()) {
        problem.message = withLabels(problem.message, *m_context);
        const int id = problem.span.begin;
        const bool isError = problem.severity == Severity::Error;
        const bool hasPlace = id != m_root->id() && m_context->editors.contains(id);
        if (isError)
            m_errors << problem.message;
        if (isError && !hasPlace)
            m_generalErrors << problem.message;
        if (hasPlace && (!shown.contains(id) || (isError && shown[id].severity != Severity::Error)))
            shown[id] = problem;
    }
    for (FieldEditor *editor : std::as_const(m_context->editors))
        editor->showProblem(shown.value(editor->id()));
}

void Form::focusFirstGap(const QStringList &skipped)
{
    QList<QWidget *> inputs;
    collectInputs(layout(), inputs);
    inputs.removeIf([&skipped](const QWidget *input) { return skipped.contains(input->objectName()); });
    const auto gap = std::ranges::find_if(inputs, [](QWidget *input) {
        for (QWidget *owner = input; owner; owner = owner->parentWidget()) {
            if (const auto *editor = dynamic_cast<FieldEditor *>(owner))
                return editor->field().isRequired && !editor->value().exists();
        }
        return false;
    });
    if (!inputs.isEmpty())
        (gap == inputs.end() ? inputs.first() : *gap)->setFocus();
}

// Qt chains widgets in the order of their making, which is not that of the rows.
void Form::orderTabs()
{
    QWidget *previous = previousInFocusChain();
    while (previous != this && (!takesTabs(previous) || isAncestorOf(previous)))
        previous = previous->previousInFocusChain();
    QList<QWidget *> inputs;
    collectInputs(layout(), inputs);
    for (QWidget *input : std::as_const(inputs))
        setTabOrder(std::exchange(previous, input), input);
}

} // namespace labgate
