#include "EntryForm.h"

#include "control/testbed/TestbedFile.h"
#include "device/testbed/Profile.h"
#include "device/testbed/TestbedFields.h"
#include "widgets/theme/Icons.h"
#include "widgets/theme/Layouts.h"
#include "widgets/theme/Parts.h"

#include <QPushButton>
#include <QRegularExpression>
#include <QScopedValueRollback>

namespace labgate {
namespace {

using theme::Tone;

bool isVariable(const YamlNode &value)
{
    static const QRegularExpression variable(R"(\A\$\{\w+(:-)?\}\z)");
    return value.text().contains(variable);
}

} // namespace

EntryForm::EntryForm(TestbedFile &file, Kind kind, YamlPath path, QWidget *parent)
    : QWidget(parent), m_file(file), m_kind(kind), m_path(std::move(path)), m_form(new Form),
      m_refusal(new theme::Banner), m_exposure(new theme::Banner)
{
    const QStringList keys = mapped(m_path, &YamlStep::key);
    setObjectName(keys.join('/'));
    auto *removeSecrets = theme::named(new QPushButton(tr("Remove")), "removeSecrets");
    m_exposure->addButton(removeSecrets);
    theme::column({.in = this}, {m_exposure, m_form, m_refusal});

    m_form->setValidator([this](const YamlNode &draft, Diagnostics &problems) { validate(draft, problems); });
    m_form->setSuggester([this](const Field &field, const QString &, const QString &) { return suggest(field.key); });
    connect(m_form, &Form::editingFinished, this, &EntryForm::commit);
    connect(removeSecrets, &QPushButton::clicked, this, [this] {
        YamlEdits edits;
        for (const QString &key : plainSecrets())
            edits.push_back(YamlEdit::remove(m_path + YamlPath{key}));
        const auto applied = m_file.apply(tr("Remove secrets of %1").arg(m_path.last().key), edits);
        showNotice(applied ? QString() : applied.error().message);
    });
    followFile();
}

QStringList EntryForm::plainSecrets() const
{
    QStringList keys;
    const YamlNode written = yamlAt(m_file.testbed().root, m_path);
    for (const QString &key : m_kind == Kind::Credential ? secretCredentialKeys() : QStringList()) {
        if (!written[key].isNull() && !isVariable(written[key]))
            keys << key;
    }
    return keys;
}

std::vector<Field> EntryForm::fieldsFor(const YamlNode &draft) const
{
    std::vector<Field> fields = m_kind == Kind::Device       ? deviceFields()
                                : m_kind == Kind::Connection ? connectionFields(draft["protocol"].text())
                                                             : credentialFields();
    std::erase_if(fields, [this](const Field &field) {
        return field.isIgnored || field.key == u"credentials" || field.key == u"connections" ||
               m_hidden.contains(field.key);
    });
    for (Field &field : fields) {
        if (secretCredentialKeys().contains(field.key)) {
            field.label = tr("%1 from").arg(field.label);
            field.isAdvanced = true;
        }
    }
    fields.insert(fields.begin(), Field("name", FieldType::Text, tr("Name")).required());
    return fields;
}

YamlNode EntryForm::shown() const
{
    const YamlNode &root = m_file.testbed().root;
    YamlNode values;
    for (const Field &field : fieldsFor(yamlAt(root, m_path))) {
        if (const YamlNode value = yamlAt(root, pathOfKey(root, m_path, field.key)); !value.isNull())
            values = values.with(field.key, value);
    }
    return values.with("name", YamlNode::scalar(m_path.last().key, YamlNode::Style::DoubleQuoted));
}

void EntryForm::validate(const YamlNode &draft, Diagnostics &problems) const
{
    std::vector<Field> fields = fieldsFor(draft);
    for (Field &field : fields) {
        const YamlNode &value = draft[field.key];
        if (secretCredentialKeys().contains(field.key) && value.exists() && !isVariable(value))
            problems.error(value.span(),
                           tr("Write ${VARIABLE}, or leave it empty to be asked. No secret goes into the file."));
        // What a variable gives is checked when the whole file is read.
        if (value.text().contains(u"${"))
            field.type = FieldType::Any;
    }
    for (const YamlEntry &entry : draft.entries()) {
        if (const Field *field = findField(fields, entry.key.text()))
            readField(entry.value, *field, {}, problems);
    }
    for (const Field &field : fields) {
        if (field.isRequired && !draft[field.key].exists())
            problems.error(draft.span(), tr("%1 must not be empty.").arg(field.label));
    }
}

QStringList EntryForm::suggest(const QString &key) const
{
    const Testbed &testbed = m_file.testbed();
    QStringList names = key == u"os" ? profileNames() : key == u"jump_host" ? testbed.deviceNames() : QStringList();
    if (key == u"credential") {
        for (const YamlNode &owner : {yamlAt(testbed.root, m_path.first(2)), testbed.root}) {
            for (const YamlEntry &entry : owner["credentials"].entries())
                names << entry.key.text();
        }
    }
    return names;
}

void EntryForm::followFile()
{
    if (m_isWriting)
        return;
    const bool hidesOthers = std::exchange(m_hidden, plainSecrets()) != m_hidden;
    const YamlNode values = shown();
    if (hidesOthers || values.toJson() != Json(m_agreed)) {
        m_agreed = values.toJson().as_object();
        m_form->load([this](const YamlNode &draft) { return fieldsFor(draft); }, values);
        m_agreedErrors = m_form->errors();
        showNotice({});
    }
}

void EntryForm::commit()
{
    const JsonObject values = m_form->value();
    if (m_isWriting || values == m_agreed)
        return;
    for (const QString &error : m_form->errors()) {
        if (!m_agreedErrors.contains(error))
            return showNotice(m_form->generalErrors().value(0, tr("Mend the marked field.")));
    }
    const QScopedValueRollback writing(m_isWriting, true);
    const auto written = write(values);
    showNotice(written ? QString() : written.error().message);
}

Result<> EntryForm::write(const JsonObject &values)
{
    const QString former = m_path.last().key;
    const QString name = m_form->draft()["name"].text();
    if (shown().toJson() != Json(m_agreed))
        return Error{tr("It has changed in the file.")};
    YamlEdits edits;
    const auto pathOf = [this](std::string_view key) {
        return pathOfKey(m_file.testbed().root, m_path, QString::fromUtf8(key.data(), qsizetype(key.size())));
    };
    for (const auto &[key, value] : values) {
        if (key != "name" && (!m_agreed.contains(key) || m_agreed[key] != value))
            edits.push_back(YamlEdit::set(pathOf(key), value));
    }
    for (const auto &[key, value] : m_agreed) {
        if (!values.contains(key))
            edits.push_back(YamlEdit::remove(pathOf(key)));
    }
    LABGATE_TRY(m_file.apply(tr("Edit %1").arg(former), edits));
    m_agreed = shown().toJson().as_object();
    m_agreedErrors = m_form->errors();
    if (name == former)
        return {};
    const auto renamed = LABGATE_GET(renameEntry(m_file.testbed().root, m_path, name));
    emit renaming(name);
    return m_file.apply(tr("Rename %1").arg(former), renamed);
}

void EntryForm::showNotice(const QString &refusal)
{
    const QIcon warning = theme::icon("warning", Tone::Error);
    m_refusal->setMessage(Tone::Error, warning, refusal.isEmpty() ? QString() : tr("Not saved. %1").arg(refusal));
    m_exposure->setMessage(Tone::Error, warning,
                           m_hidden.isEmpty()
                               ? QString()
                               : tr("The file holds a secret (%1) in plain text. Remove it to be asked once "
                                    "and keep it in the keychain.")
                                     .arg(m_hidden.join(", ")));
}

} // namespace labgate
