#pragma once

#include "core/YamlPatch.h"
#include "widgets/forms/Form.h"

#include <QPointer>
#include <QTimer>

namespace labgate {

class YamlDocument;

/// A form on one mapping of any YAML document. An edit reaches the text, as a patch that can be undone, after a short
/// pause if it is right. One that is wrong waits until it is mended or the user moves on: nothing typed is lost.
class DocumentForm : public Form
{
    Q_OBJECT

public:
    explicit DocumentForm(QWidget *parent = nullptr);

    /// The document may be null. Keys that are `apart` are edited elsewhere; `name` is for the Undo action.
    void bind(YamlDocument *document, const YamlPath &path, const Describer &describer, const QStringList &apart,
              const QString &name);
    /// Applies what is pending, right or wrong.
    void flush();

signals:
    void refused(const QString &message);

private:
    YamlNode written() const;
    void reload();
    void commitIfRight();

    QPointer<YamlDocument> m_document;
    YamlPath m_path;
    Describer m_fields;
    QStringList m_apart;
    QString m_name;
    /// What the document held when the form last agreed with it.
    Json m_agreed;
    QStringList m_agreedErrors;
    QTimer m_pause;
    int m_input = 0;
    bool m_isPending = false;
    bool m_isApplying = false;
};

} // namespace labgate
