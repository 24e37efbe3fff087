#pragma once

#include "widgets/forms/PatchingForm.h"

#include <QPointer>

namespace labgate {

class YamlDocument;

/// A form on one mapping of any YAML document.
class DocumentForm : public PatchingForm
{
    Q_OBJECT

public:
    explicit DocumentForm(QWidget *parent = nullptr);

    /// The document may be null. Keys that are `apart` are edited elsewhere; `name` is for the Undo action.
    void bind(YamlDocument *document, const YamlPath &path, const Describer &describer, const QStringList &apart,
              const QString &name);

signals:
    void refused(const QString &message);

private:
    YamlNode written() const override;
    void apply(Moment moment) override;
    void reload();

    QPointer<YamlDocument> m_document;
    YamlPath m_path;
    Describer m_fields;
    QStringList m_apart;
    QString m_name;
};

} // namespace labgate
