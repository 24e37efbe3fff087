#include "YamlPatch.h"

#include "YamlDraft.h"
#include "YamlSplices.h"
#include "core/Tr.h"

namespace labgate {
namespace {

std::optional<PatchedYaml> reach(PatchedYaml now, const YamlNode &wanted, bool isCautious)
{
    // Each pass settles one more level of aliases within anchors.
    constexpr int passes = 12;
    YamlNode draft = wanted;
    for (int pass = 0; pass < passes; ++pass) {
        QString text = rewriteYaml(now.text, now.root, draft, {pass == 0, isCautious});
        if (text != now.text) {
            Diagnostics problems;
            const YamlNode root = parseYaml(text, problems);
            if (!root.exists())
                break;
            now = {std::move(text), root};
        }
        if (sameMeaning(now.root, wanted))
            return now;
        draft = draftOver(now.root, wanted);
    }
    return std::nullopt;
}

} // namespace

YamlNode yamlAt(const YamlNode &root, const YamlPath &path)
{
    const YamlNode *node = &root;
    for (const YamlStep &step : path) {
        if (step.index >= int(node->items().size()))
            return {};
        node = step.index < 0 ? &(*node)[step.key] : &node->items()[size_t(step.index)];
    }
    return *node;
}

YamlEdit YamlEdit::set(YamlPath path, const Json &value)
{
    return set(std::move(path), YamlNode::fromJson(value));
}

YamlEdit YamlEdit::set(YamlPath path, YamlNode value)
{
    return {Kind::Set, std::move(path), std::move(value)};
}

YamlEdit YamlEdit::remove(YamlPath path)
{
    return {Kind::Remove, std::move(path)};
}

YamlEdit YamlEdit::insert(YamlPath list, int position, const Json &value)
{
    return {Kind::Insert, std::move(list), YamlNode::fromJson(value), position};
}

YamlEdit YamlEdit::append(YamlPath list, const Json &value)
{
    return insert(std::move(list), -1, value);
}

YamlEdit YamlEdit::append(YamlPath list, YamlNode value)
{
    return {Kind::Insert, std::move(list), std::move(value)};
}

YamlEdit YamlEdit::move(YamlPath list, int from, int before)
{
    list.append(from);
    return {Kind::Move, std::move(list), {}, before};
}

YamlEdit YamlEdit::renameKey(YamlPath path, const QString &key)
{
    return {Kind::RenameKey, std::move(path), YamlNode::fromJson(json(key))};
}

Result<PatchedYaml> patchYaml(const QString &text, const YamlNode &root, const YamlEdits &edits)
{
    if (!root.exists())
        return badInput(Tr::tr("The text is not valid YAML. Correct it first."));
    const auto wanted = LABGATE_GET(draftOf(root, edits));
    for (const bool isCautious : {false, true}) {
        if (auto patched = reach({text, root}, wanted, isCautious))
            return std::move(*patched);
    }
    return Error{Tr::tr("This change cannot be made without altering other values. Make it in the YAML text.")};
}

Result<PatchedYaml> patchYaml(const QString &text, const YamlEdits &edits)
{
    Diagnostics problems;
    return patchYaml(text, parseYaml(text, problems), edits);
}

} // namespace labgate
