#pragma once

#include "document/TopologyDocument.h"
#include "widgets/forms/Form.h"
#include "widgets/forms/PatchingForm.h"

namespace labgate {

class Console;
class TopologyDocument;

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

/// A form on an item of the topology, which it follows as other edits move it, and renames with every reference.
class BoundForm : public PatchingForm
{
    Q_OBJECT

public:
    using DescriberFor = std::function<Describer(const YamlNode &written)>;

    /// Keys that are `apart` are edited elsewhere. What cannot be shown beside a field goes to `notice`.
    BoundForm(TopologyDocument &document, DescriberFor describerFor, QStringList apart, theme::Banner *notice);

    void bind(const std::optional<ItemAddress> &address);
    const std::optional<ItemAddress> &address() const { return m_address; }

signals:
    /// By the user or by the document.
    void valueChanged();

private:
    YamlNode written() const override;
    void apply(Moment moment) override;
    void reload();
    void followDocument();
    Result<> rename(const QString &name);
    Result<> patch(const JsonObject &values);
    void showNotice();

    TopologyDocument &m_document;
    DescriberFor m_describerFor;
    QStringList m_apart;
    theme::Banner *m_notice;
    std::optional<ItemAddress> m_address;
    QString m_refusal;
};

/// Completes interfaces, endpoints, addresses, prefixes and AS numbers from the document, and commands from the lab.
Form::Suggester suggesterFor(const TopologyDocument &document, const Console &console);

} // namespace labgate
