#pragma once

#include "Form.h"
#include "core/yaml/YamlPatch.h"

#include <QTimer>

namespace labgate {

/// A form on a mapping of a document. An edit reaches the text, as a patch that can be undone, after a short pause
/// if it is right. One that is wrong waits until it is mended or the user moves on: nothing typed is lost.
class PatchingForm : public Form
{
public:
    /// Applies what is pending, right or wrong.
    void flush();

protected:
    enum class Moment { Pause, Finished, Leaving };

    explicit PatchingForm(QWidget *parent = nullptr);

    /// The mapping as the document has it now, without the keys that are edited elsewhere.
    virtual YamlNode written() const = 0;
    /// Puts the pending edit into the document, and calls agree().
    virtual void apply(Moment moment) = 0;

    static YamlNode withoutKeys(const YamlNode &mapping, const QStringList &keys, Qt::CaseSensitivity sensitivity);
    /// What turns the agreed values, which stand at the path, into these.
    YamlEdits editsTo(const JsonObject &values, const YamlPath &path) const;
    /// Takes what the document holds, and the form's present errors, as what the next edit starts from.
    void agree(bool isStillPending = false);
    const JsonObject &agreed() const { return m_agreed; }
    bool documentHasChanged() const;
    bool hasNewErrors() const;
    bool isPending() const { return m_isPending; }
    bool isApplying() const { return m_isApplying; }
    /// Equal for edits in one input, which are one step to undo.
    QString mergeKey() const;

private:
    void commit(Moment moment);

    JsonObject m_agreed;
    QStringList m_agreedErrors;
    QTimer m_pause;
    int m_input = 0;
    bool m_isPending = false;
    bool m_isApplying = false;
};

} // namespace labgate
