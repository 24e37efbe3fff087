#include "DocumentForm.h"

#include "document/YamlDocument.h"

namespace labgate {

DocumentForm::DocumentForm(QWidget *parent) : PatchingForm(parent) {}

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
        if (!isApplying() && (documentHasChanged() || !isEnabled()))
            reload();
    });
    reload();
}

YamlNode DocumentForm::written() const
{
    return m_document ? withoutKeys(yamlAt(m_document->root(), m_path), m_apart, Qt::CaseSensitive) : YamlNode();
}

void DocumentForm::reload()
{
    const auto offered = [fields = m_fields, apart = m_apart](const YamlNode &draft) {
        std::vector<Field> kept = fields(draft);
        std::erase_if(kept, [&](const Field &field) { return apart.contains(field.key); });
        return kept;
    };
    agree(); // An input that loses the focus to the new ones must find nothing pending.
    load(offered, written());
    agree();
    setEnabled(yamlAt(m_document->root(), m_path).exists());
}

void DocumentForm::apply(Moment)
{
    if (const auto applied = m_document->apply(tr("Edit %1").arg(m_name), editsTo(value(), m_path), mergeKey());
        !applied)
        emit refused(applied.error().message);
    agree();
}

} // namespace labgate
