#pragma once

#include "core/fields/FieldReader.h"

#include <QWidget>

#include <functional>

namespace labgate {

class FieldEditor;
class FormContext;

/// Edits a mapping, knowing nothing but its fields. What the user does not touch comes back as it was written,
/// with its aliases and the keys that no field describes.
/// Each input's object name is its path of keys, such as "bgp.neighbors.peer".
class Form : public QWidget
{
    Q_OBJECT

public:
    /// The fields for what is written so far. When an edit changes them, the form follows.
    using Describer = std::function<std::vector<Field>(const YamlNode &draft)>;
    using Validator = std::function<void(const YamlNode &draft, Diagnostics &problems)>;
    /// Completions for a field. `node` is the node that is named beside it, if any.
    using Suggester = std::function<QStringList(const Field &field, const QString &node, const QString &typed)>;

    explicit Form(QWidget *parent = nullptr);
    ~Form() override;

    /// Nodes and tests are validated against it, and completed from it.
    void setScope(const FieldScope &scope);
    void setSuggester(Suggester suggester) { m_suggester = std::move(suggester); }
    /// In place of checking each field by itself.
    void setValidator(Validator validator) { m_validator = std::move(validator); }

    void load(const std::vector<Field> &fields, const YamlNode &written);
    void load(Describer describer, const YamlNode &written);
    /// Goes on with other fields, dropping the values that only the former ones described. Counts as an edit.
    void convert(Describer describer, const YamlNode &written);

    /// The mapping as it stands. Its spans mean something only to this form.
    YamlNode draft() const;
    JsonObject value() const;

    /// Shows each problem under its field.
    void validate();
    /// The messages of the errors that validate() found.
    const QStringList &errors() const { return m_errors; }
    /// Those that concern no single field, and so are not shown in the form.
    const QStringList &generalErrors() const { return m_generalErrors; }

    /// Moves the focus to the first required input that is empty, or else to the first input.
    void focusFirstGap(const QStringList &skipped = {});

signals:
    /// `input` tells the inputs apart, also across loads. The form has been validated.
    void edited(int input);
    /// The user left an input, pressed Enter in it or made a choice.
    void editingFinished();

private:
    void build(const YamlNode &written);
    void follow(int input);
    void orderTabs();

    FieldScope m_scope;
    Suggester m_suggester;
    Validator m_validator;
    Describer m_describer;
    Field m_record{{}, FieldType::Record};
    std::shared_ptr<FormContext> m_context;
    FieldEditor *m_root = nullptr;
    QStringList m_errors;
    QStringList m_generalErrors;
};

/// What a new value of the field starts as: in a mapping, each required choice is made.
YamlNode startingValue(const Field &field);

} // namespace labgate
