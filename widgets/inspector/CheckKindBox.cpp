#include "CheckKindBox.h"

#include "checks/Suite.h"
#include "core/Tr.h"
#include "widgets/theme/Parts.h"

namespace labgate {

CheckKindBox::CheckKindBox(const Kinds &kinds, Form &form, QWidget *parent)
    : QComboBox(parent), m_kinds(kinds), m_form(form)
{
    theme::named(this, "kind", tr("Kind of check"));
    setPlaceholderText(tr("Choose…"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMaxVisibleItems(24);
    for (const CheckKind &kind : kinds.checks) {
        addItem(kind.title, kind.id);
        setItemData(count() - 1, theme::plainToolTip(kind.help), Qt::ToolTipRole);
    }
    connect(this, &QComboBox::currentIndexChanged, this, &CheckKindBox::convert);
}

void CheckKindBox::setKind(const CheckKind *kind)
{
    const QSignalBlocker blocker(this);
    setCurrentIndex(kind ? findData(kind->id) : -1);
    setToolTip(currentData(Qt::ToolTipRole).toString());
}

void CheckKindBox::convert()
{
    const CheckKind *kind = m_kinds.check(currentData().toString());
    JsonObject test = m_form.value();
    test.erase("type");
    for (const auto &[key, value] : kind->identity())
        test[key] = value;
    setKind(kind);
    m_form.convert(describerOf(kind), YamlNode::fromJson(test));
}

void validateCheck(const YamlNode &draft, const Topology &topology, const Kinds &kinds, Diagnostics &problems)
{
    const Check check = readCheck(draft, topology, kinds, problems);
    const Node *node = topology.node(check.nodes().value(0));
    if (!node || !problems.hasErrors())
        return;
    for (const Field &field : check.kind->fields) {
        const YamlNode &command = check.values[field.key];
        if (field.type != FieldType::Command || !command.exists())
            continue;
        if (const auto words = readOnlyWords(command.text(), node->readTools()); !words)
            problems.error(command.span(), words.error().message);
    }
}

Form::Describer describerOf(const CheckKind *kind)
{
    return [kind](const YamlNode &) {
        return kind ? kind->allFields() : std::vector{Field(Field("name", FieldType::Text, Tr::tr("Name")).required())};
    };
}

} // namespace labgate
