#pragma once

#include "Form.h"

#include <QStringList>

class QBoxLayout;

namespace labgate {

struct Field;

namespace theme {
class Label;
}

/// What the editors of one form share.
class FormContext : public QObject
{
    Q_OBJECT

public:
    FieldScope scope;
    Form::Suggester suggester;
    QHash<int, FieldEditor *> editors;

signals:
    void edited(int input);
    void finished();
    /// Inputs came or went.
    void reshaped();
};

/// Where in its form an editor stands.
struct FormPlace {
    std::shared_ptr<FormContext> context;
    /// The keys that lead here, joined by dots.
    QString path;
    /// The nearest mapping around it.
    const FieldEditor *record = nullptr;

    FormPlace below(const QString &key) const { return {context, path.isEmpty() ? key : path + '.' + key, record}; }
};

/// Edits one value. Its id stands in the spans of that value, which leads a problem back to its editor.
class FieldEditor : public QWidget
{
public:
    FieldEditor(Field field, FormPlace place);
    ~FieldEditor() override;

    const Field &field() const { return m_field; }
    const FormPlace &place() const { return m_place; }
    int id() const { return m_id; }
    SourceSpan span() const { return {m_id, m_id, m_id, 1}; }

    /// Missing while the editor is empty.
    virtual YamlNode value() const = 0;
    /// What is wrong with the input, where value() cannot show it.
    virtual QString flaw() const { return {}; }
    /// Whether it needs the form's whole width, below its label.
    virtual bool isWide() const { return false; }
    virtual bool showsLabel() const { return false; }

    /// A problem without a message clears it.
    void showProblem(const Diagnostic &problem);

protected:
    QBoxLayout *column() const;
    /// Adds the widget that takes the focus, and names it.
    void addInput(QWidget *input);
    void reportEdit();
    /// An edit that is complete in itself, such as a choice.
    void reportChoice();
    /// The written value, with this editor's span throughout.
    YamlNode adopt(const YamlNode &written) const;

private:
    Field m_field;
    FormPlace m_place;
    int m_id;
    theme::Label *m_problem = nullptr;
};

/// The editor that suits the field. A value that does not have the field's shape is edited as YAML.
FieldEditor *makeEditor(const Field &field, const YamlNode &written, const FormPlace &place);

QString labelOf(const Field &field);
/// The field that a written key means, or null.
const Field *fieldOf(const std::vector<Field> &fields, const YamlNode &key);
/// Takes a widget out of its form at once, even from within one of its own signals.
void discard(QWidget *widget);

FieldEditor *makeListEditor(const Field &field, const YamlNode &written, const FormPlace &place);
FieldEditor *makeTableEditor(const Field &field, const YamlNode &written, const FormPlace &place);

FieldEditor *makeScalarEditor(const Field &field, const YamlNode &written, const FormPlace &place);
/// For a path into JSON, and for one or more nodes.
FieldEditor *makeListLineEditor(const Field &field, const YamlNode &written, const FormPlace &place);
/// Any value, as YAML text.
FieldEditor *makeYamlEditor(const Field &field, const YamlNode &written, const FormPlace &place);

/// Whether the field's values are few enough to be listed before anything is typed.
bool hasListOfChoices(const Field &field);

QStringList completionsFor(const FieldEditor &editor, const QString &typed);

} // namespace labgate
