#include "FieldEditor.h"

#include "CompletingEdit.h"
#include "GrowingEdit.h"
#include "checks/JsonPath.h"
#include "core/Regex.h"
#include "core/Tr.h"
#include "core/yaml/YamlNode.h"
#include "core/yaml/YamlWriter.h"
#include "device/ReadOnly.h"
#include "widgets/theme/Theme.h"

#include <QCheckBox>
#include <QComboBox>

namespace labgate {
namespace {

using Style = YamlNode::Style;

bool isInQuotes(const QString &text)
{
    return text.size() > 1 && text.front() == '"' && text.back() == '"';
}

bool readsAsText(const QString &text)
{
    return YamlNode::scalar(text, Style::Plain).toJson().is_string();
}

/// A Scalar's type shows as it does in YAML: 5 is a number, and "5" is text.
QString shownText(const Field &field, const YamlNode &written)
{
    const QString &text = written.text();
    if (field.type != FieldType::Scalar)
        return written.isNull() ? QString() : text;
    return written.style() != Style::Plain && (!readsAsText(text) || isInQuotes(text)) ? '"' + text + '"' : text;
}

YamlNode typedValue(const Field &field, const QString &typed, const SourceSpan &span)
{
    const bool keepsSpaces =
        field.type == FieldType::LongText || field.type == FieldType::Regex || field.type == FieldType::Scalar;
    const QString text = keepsSpaces ? typed : typed.trimmed();
    if (text.isEmpty())
        return {};
    if (field.type == FieldType::Scalar && isInQuotes(text))
        return YamlNode::scalar(text.sliced(1, text.size() - 2), Style::DoubleQuoted, span);
    if (field.type == FieldType::Command && text.startsWith(u"show "))
        return YamlNode::scalar(vtyshCommand(text), Style::DoubleQuoted, span);
    // Whoever types ^ or $ into a pattern for a command's output means a line. An AS path has only one.
    if (field.type == FieldType::Regex && field.key != u"as_path")
        return YamlNode::scalar(withLineAnchors(text), Style::DoubleQuoted, span);
    // A dotted AS number stays text: as a number, 65000.100 would lose its zeros.
    const bool isPlain = field.type == FieldType::Scalar || field.type == FieldType::Integer ||
                         field.type == FieldType::Number || field.type == FieldType::Boolean ||
                         (field.type == FieldType::AsNumber && !text.contains('.'));
    return YamlNode::scalar(text, isPlain ? Style::Plain : Style::DoubleQuoted, span);
}

QString placeholderOf(const Field &field)
{
    if (!field.defaultValue.is_null())
        return JsonView(field.defaultValue).text();
    return field.isRequired ? Tr::tr("required") : QString();
}

/// Gives the written value back until the user touches it.
class InputEditor : public FieldEditor
{
public:
    InputEditor(const Field &field, const YamlNode &written, const FormPlace &place)
        : FieldEditor(field, place), m_value(adopt(written))
    {
    }

    YamlNode value() const override { return m_value; }

protected:
    void type(const YamlNode &value)
    {
        m_value = value;
        reportEdit();
    }

    void choose(const QString &text)
    {
        m_value = typedValue(field(), text, span());
        reportChoice();
    }

private:
    YamlNode m_value;
};

class LineEditor : public InputEditor
{
public:
    LineEditor(const Field &field, const YamlNode &written, const FormPlace &place) : InputEditor(field, written, place)
    {
        auto *edit = new CompletingEdit;
        if (field.type == FieldType::Command || field.type == FieldType::Regex)
            edit->setFont(theme::monospaceFont());
        edit->setText(shownText(field, written));
        edit->setCursorPosition(0);
        edit->setPlaceholderText(placeholderOf(field));
        edit->setSource([this](const QString &typed) { return completionsFor(*this, typed); });
        if (hasListOfChoices(field))
            edit->addListButton();
        addInput(edit);
        connect(edit, &CompletingEdit::changedByUser, this,
                [this, edit] { type(typedValue(this->field(), edit->text(), span())); });
        connect(edit, &QLineEdit::editingFinished, place.context.get(), &FormContext::finished);
    }

    bool isWide() const override { return field().type == FieldType::Command; }
};

/// A list that is typed as one line: a path into JSON, or nodes with commas between them.
class ListLineEditor : public InputEditor
{
public:
    ListLineEditor(const Field &field, const YamlNode &written, const FormPlace &place)
        : InputEditor(field, written, place)
    {
        auto *edit = new CompletingEdit;
        edit->setText(isJsonPath(field)  ? jsonPathText(written)
                      : written.isNull() ? QString()
                                         : written.texts().join(", "));
        edit->setCursorPosition(0);
        edit->setPlaceholderText(placeholderOf(field));
        edit->setSource([this](const QString &typed) { return completions(typed); });
        if (isJsonPath(field))
            edit->setFont(theme::monospaceFont());
        else
            edit->addListButton();
        addInput(edit);
        connect(edit, &CompletingEdit::changedByUser, this, [this, edit] {
            const Result<YamlNode> value =
                isJsonPath(this->field()) ? parseJsonPath(edit->text(), span()) : nodesIn(edit->text());
            m_flaw = value ? QString() : value.error().message;
            value ? type(*value) : reportEdit();
        });
        connect(edit, &QLineEdit::editingFinished, place.context.get(), &FormContext::finished);
    }

    QString flaw() const override { return m_flaw; }
    bool isWide() const override { return isJsonPath(field()); }

private:
    YamlNode nodesIn(const QString &text) const
    {
        std::vector<YamlNode> nodes;
        for (const QString &name : text.split(',')) {
            if (const YamlNode node = typedValue(field(), name, span()); node.exists())
                nodes.push_back(node);
        }
        return nodes.size() > 1 ? YamlNode::list(std::move(nodes), span(), Style::Flow)
               : nodes.empty()  ? YamlNode()
                                : nodes.front();
    }

    QStringList completions(const QString &typed) const
    {
        if (isJsonPath(field()) || !typed.contains(','))
            return completionsFor(*this, typed);
        const QString earlier = typed.section(',', 0, -2);
        return mapped(without(completionsFor(*this, typed.section(',', -1).trimmed()), setOf(nodesIn(earlier).texts())),
                      [&](const QString &name) { return QString(earlier + ", " + name); });
    }

    QString m_flaw;
};

class TextEditor : public InputEditor
{
public:
    TextEditor(const Field &field, const YamlNode &written, const FormPlace &place) : InputEditor(field, written, place)
    {
        auto *edit = new GrowingEdit(shownText(field, written));
        edit->setPlaceholderText(placeholderOf(field));
        addInput(edit);
        connect(edit, &GrowingEdit::changedByUser, this,
                [this, edit] { type(typedValue(this->field(), edit->toPlainText(), span())); });
        connect(edit, &GrowingEdit::editingFinished, place.context.get(), &FormContext::finished);
    }

    bool isWide() const override { return true; }
};

class YamlValueEditor : public InputEditor
{
public:
    YamlValueEditor(const Field &field, const YamlNode &written, const FormPlace &place)
        : InputEditor(field, written, place)
    {
        auto *edit = new GrowingEdit(written.isNull() ? QString() : blockYaml(written.toJson()).trimmed());
        edit->setPlaceholderText(Tr::tr("YAML"));
        addInput(edit);
        connect(edit, &GrowingEdit::changedByUser, this, [this, edit] {
            Diagnostics problems;
            const YamlNode parsed = parseYaml(edit->toPlainText(), problems);
            m_flaw = problems.hasErrors() ? problems.sorted().front().message : QString();
            if (problems.hasErrors())
                reportEdit();
            else
                type(parsed.isNull() ? YamlNode() : adopt(parsed));
        });
        connect(edit, &GrowingEdit::editingFinished, place.context.get(), &FormContext::finished);
    }

    QString flaw() const override { return m_flaw; }
    bool isWide() const override { return true; }

private:
    QString m_flaw;
};

class ChoiceEditor : public InputEditor
{
public:
    ChoiceEditor(const Field &field, const YamlNode &written, const FormPlace &place)
        : InputEditor(field, written, place)
    {
        auto *box = new QComboBox;
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        const QString fallback = field.defaultValue.is_null() ? QString() : JsonView(field.defaultValue).text();
        if (!field.isRequired && fallback.isEmpty())
            box->addItem(Tr::tr("not set"), QString());
        for (const QString &choice : field.choices)
            box->addItem(choice, choice);
        const QString present = written.isNull() ? fallback : written.text();
        if (!present.isEmpty() && !field.choices.contains(present, Qt::CaseInsensitive))
            box->addItem(present, present);
        box->setPlaceholderText(Tr::tr("Choose…"));
        box->setCurrentIndex(box->findData(present, Qt::UserRole, Qt::MatchFixedString));
        addInput(box);
        const QString unwritten = written.isNull() ? fallback : QString();
        connect(box, &QComboBox::currentIndexChanged, this, [this, box, unwritten] {
            const QString chosen = box->currentData().toString();
            choose(chosen == unwritten ? QString() : chosen);
        });
    }
};

class SwitchEditor : public InputEditor
{
public:
    SwitchEditor(const Field &field, const YamlNode &written, const FormPlace &place)
        : InputEditor(field, written, place)
    {
        const bool fallback = JsonView(field.defaultValue).isTrue();
        const bool mayBeLeftOut = written.isNull() && !field.isRequired;
        auto *box = new QCheckBox;
        box->setMinimumHeight(28);
        box->setChecked(written.boolean(fallback));
        addInput(box);
        connect(box, &QCheckBox::toggled, this, [this, fallback, mayBeLeftOut](bool on) {
            choose(mayBeLeftOut && on == fallback ? QString() : QVariant(on).toString());
        });
    }
};

} // namespace

FieldEditor *makeScalarEditor(const Field &field, const YamlNode &written, const FormPlace &place)
{
    if (field.type == FieldType::Choice)
        return new ChoiceEditor(field, written, place);
    if (field.type == FieldType::Boolean)
        return new SwitchEditor(field, written, place);
    if (field.type == FieldType::LongText || written.text().contains('\n'))
        return new TextEditor(field, written, place);
    return new LineEditor(field, written, place);
}

FieldEditor *makeListLineEditor(const Field &field, const YamlNode &written, const FormPlace &place)
{
    return new ListLineEditor(field, written, place);
}

FieldEditor *makeYamlEditor(const Field &field, const YamlNode &written, const FormPlace &place)
{
    return new YamlValueEditor(field, written, place);
}

} // namespace labgate
