#include "DocumentForm.h"

#include "document/YamlDocument.h"

#include <QScopedValueRollback>

namespace labgate {

DocumentForm::DocumentForm(QWidget *parent) : Form(parent)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(400);
    m_pause.callOnTimeout(this, &DocumentForm::commitIfRight);
    connect(this, &Form::editingFinished, this, &DocumentForm::commitIfRight);
    connect(this, &Form::edited, this, [this](int input) {
        m_input = input;
        m_isPending = true;
        m_pause.start();
    });
}

void DocumentForm::bind(YamlDocument *document, const YamlPath &path, const Describer &describer,
                        const QStringList &apart, const QString &name)
{
    if (document && document == m_document && path == m_path)
        return;
    flush();
    if (m_document)
        m_document->disconnect(this);
    m_document = document;
    m_path = path;
    m_fields = describer;
    m_apart = apart;
    m_name = name;
    setVisible(document != nullptr);
    if (!document)
        return;
    connect(document, &TextDocument::changed, this, [this] {
        if (!m_isApplying && (written().toJson() != m_agreed || !isEnabled()))
            reload();
    });
    reload();
}

YamlNode DocumentForm::written() const
{
    const YamlNode whole = yamlAt(m_document->root(), m_path);
    std::vector<YamlEntry> entries(whole.entries().begin(), whole.entries().end());
    std::erase_if(entries, [this](const YamlEntry &entry) { return m_apart.contains(entry.key.text()); });
    return YamlNode::map(std::move(entries));
}

void DocumentForm::reload()
{
    const auto offered = [fields = m_fields, apart = m_apart](const YamlNode &draft) {
        std::vector<Field> kept = fields(draft);
        std::erase_if(kept, [&](const Field &field) { return apart.contains(field.key); });
        return kept;
    };
    m_isPending = false;
    m_agreed = written().toJson();
    load(offered, written());
    m_agreedErrors = errors();
    setEnabled(yamlAt(m_document->root(), m_path).exists());
}

void DocumentForm::commitIfRight()
{
    if (std::ranges::all_of(errors(), [this](const QString &error) { return m_agreedErrors.contains(error); }))
        flush();
}

void DocumentForm::flush()
{
    m_pause.stop();
    if (!std::exchange(m_isPending, false) || !m_document || written().toJson() != m_agreed)
        return;
    const QScopedValueRollback applying(m_isApplying, true);
    const Json after = value();
    YamlEdits edits;
    for (const auto &[key, value] : JsonView(after).members()) {
        if (const JsonView former = JsonView(m_agreed)[key]; !former.exists() || former.value() != value.value())
            edits.push_back(YamlEdit::set(m_path + YamlPath{key}, value.value()));
    }
    for (const auto &[key, value] : JsonView(m_agreed).members()) {
        if (!JsonView(after)[key].exists())
            edits.push_back(YamlEdit::remove(m_path + YamlPath{key}));
    }
    if (const auto applied = m_document->apply(tr("Edit %1").arg(m_name), edits, QString::number(m_input)); !applied)
        emit refused(applied.error().message);
    m_agreed = written().toJson();
    m_agreedErrors = errors();
}

} // namespace labgate
