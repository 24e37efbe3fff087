#include "References.h"
#include "TopologyEdits.h"
#include "Written.h"
#include "core/Tr.h"
#include "topology/TopologyFields.h"

#include <algorithm>

namespace labgate {
namespace {

/// The edit of the name itself.
Result<YamlEdit> rename(const YamlNode &root, const NamedSection &section, const QString &from, const QString &to)
{
    const QStringList names = section.namesIn(root);
    if (!names.contains(from))
        return badInput(Tr::tr("'%1' is not written in this file.").arg(from));
    if (from != to && names.contains(to))
        return badInput(Tr::tr("The name '%1' is already taken.").arg(to));
    return YamlEdit::set({section.key, int(names.indexOf(from)), section.nameKey}, json(to));
}

/// A pack's file is not ours to edit.
Result<> checkUnusedByPacks(const TopologyDocument &document, const QString &node)
{
    for (const Check &check : document.file().checks) {
        if (check.pack.isEmpty())
            continue;
        const YamlNode alone = YamlNode::fromJson(JsonObject{{"tests", JsonArray{Json(check.resolved())}}});
        if (std::ranges::any_of(referencesIn(alone, document.kinds()),
                                [&](const Reference &reference) { return reference.node() == node; })) {
            return badInput(Tr::tr("%1 cannot be renamed here: the test '%2' in the pack '%3' names it.")
                                .arg(node, check.name, check.pack));
        }
    }
    return {};
}

} // namespace

Result<DocumentChange> renameNode(const TopologyDocument &document, const QString &from, const QString &to)
{
    const YamlNode &root = document.file().root;
    const auto name = LABGATE_GET(readScalar(to, nodeKinds().front().fields.front(), {}));
    const auto edit = LABGATE_GET(rename(root, NamedSection::nodes(), from, name));
    LABGATE_TRY(checkUnusedByPacks(document, from));

    DocumentChange change{Tr::tr("Rename %1 to %2").arg(from, name), {edit}, {}, document.selection()};
    for (const Reference &reference : referencesIn(root, document.kinds())) {
        if (!from.isEmpty() && reference.node() == from)
            change.edits.push_back(YamlEdit::set(reference.path, json(reference.withNode(name))));
    }
    if (document.positions().contains(from))
        change.positions.insert(name, document.positions()[from]);
    std::ranges::replace(change.selection->nodes, from, name);
    return change;
}

Result<DocumentChange> renameTest(const TopologyDocument &document, const QString &from, const QString &to)
{
    const YamlNode &root = document.file().root;
    const auto name = LABGATE_GET(readScalar(to, Field("name", FieldType::Text), {}));
    const auto edit = LABGATE_GET(rename(root, NamedSection::tests(), from, name));

    DocumentChange change{Tr::tr("Rename %1 to %2").arg(from, name), {edit}, {}, document.selection()};
    for (const Reference &reference : referencesIn(root, document.kinds())) {
        if (reference.type == FieldType::TestName && reference.text == from)
            change.edits.push_back(YamlEdit::set(reference.path, json(name)));
    }
    if (change.selection->check == from)
        change.selection->check = name;
    return change;
}

} // namespace labgate
