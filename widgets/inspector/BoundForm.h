#pragma once

#include "document/TopologyDocument.h"
#include "widgets/forms/Form.h"

#include <QTimer>

namespace labgate {

namespace theme {
class Banner;
}

/// Finds a mapping in the file again after other edits have moved it.
struct ItemAddress {
    /// The top-level list; empty for the file itself.
    QString list;
    /// The key that names the list's items, if they have names.
    QString nameKey;
    QString name;
    /// For an item without a name.
    int position = -1;
    /// A step of the scenario, or -1.
    int step = -1;

    std::optional<YamlPath> in(const YamlNode &root) const;
    bool operator==(const ItemAddress &) const = default;
};

/// A form on a mapping of the document. An edit reaches the text, as a patch that can be undone, after a short pause
/// if it is right. One that is wrong waits until it is mended or the user moves on: nothing typed is lost.
class BoundForm : public Form
{
    Q_OBJECT

public:
    using DescriberFor = std::function<Describer(const YamlNode &written)>;

    /// Keys that are `apart` are edited elsewhere. What cannot be shown beside a field goes to `notice`.
    BoundForm(TopologyDocument &document, DescriberFor describerFor, QStringList apart, theme::Banner *notice);

    void bind(const std::optional<ItemAddress> &address);
    const std::optional<ItemAddress> &address() const { return m_address; }
    /// Applies what is pending, right or wrong.
    void flush();

signals:
    /// By the user or by the document.
    void valueChanged();

private:
    enum class Moment { Pause, Finished, Leaving };

    YamlNode written() const;
    void reload();
    void followDocument();
    void commit(Moment moment);
    Result<> rename(const QString &name);
    Result<> patch(const JsonObject &values);
    bool hasNewErrors() const;
    void showNotice();

    TopologyDocument &m_document;
    DescriberFor m_describerFor;
    QStringList m_apart;
    theme::Banner *m_notice;
    std::optional<ItemAddress> m_address;
    /// What the document held when the form last agreed with it.
    JsonObject m_agreed;
    QStringList m_agreedErrors;
    QString m_refusal;
    QTimer m_pause;
    int m_input = 0;
    bool m_isPending = false;
    bool m_isApplying = false;
};

} // namespace labgate
