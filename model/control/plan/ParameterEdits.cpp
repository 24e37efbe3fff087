#include "ParameterEdits.h"

#include <unordered_map>

namespace labgate {
namespace {

/// devices, the device, the collection.
constexpr int keptLevels = 3;

/// The edits below one place of the file.
struct EditTree {
    const RowEdit *edit = nullptr;
    bool isList = false;
    /// In the order of the edits.
    std::vector<std::string> keys;
    std::unordered_map<std::string, std::unique_ptr<EditTree>> below;

    EditTree &at(const std::string &key)
    {
        std::unique_ptr<EditTree> &branch = below[key];
        if (!branch) {
            branch = std::make_unique<EditTree>();
            keys.push_back(key);
        }
        return *branch;
    }
};

/// An object's members, or a list's items under their own texts.
std::vector<std::pair<std::string, const Json *>> partsOf(const Json *container)
{
    std::vector<std::pair<std::string, const Json *>> parts;
    if (container && container->is_object()) {
        for (const auto &member : container->get_object())
            parts.emplace_back(member.key(), &member.value());
    } else if (container && container->is_array()) {
        for (const Json &item : container->get_array())
            parts.emplace_back(JsonView(item).text().toStdString(), &item);
    }
    return parts;
}

/// The keys that are to be added, by the present key that they go before. Those under no key go last.
std::map<std::optional<std::string>, std::vector<std::string>>
placeNewcomers(const std::vector<std::pair<std::string, const Json *>> &present, const Json *order,
               const EditTree &tree)
{
    // Whether each key is in the file; a newcomer is listed once it has been placed.
    std::unordered_map<std::string, bool> known;
    for (const auto &[key, value] : present)
        known.emplace(key, true);
    std::map<std::optional<std::string>, std::vector<std::string>> places;
    std::vector<std::string> waiting;
    for (const auto &[key, value] : partsOf(order)) {
        if (tree.below.contains(key) && known.emplace(key, false).second)
            waiting.push_back(key);
        else if (!waiting.empty() && known.contains(key) && known[key])
            places[key] = std::exchange(waiting, {});
    }
    std::ranges::copy_if(tree.keys, std::back_inserter(waiting), [&](const auto &key) { return !known.contains(key); });
    places[std::nullopt] = std::move(waiting);
    return places;
}

std::optional<Json> edited(const Json *former, const Json *order, const EditTree &tree, int depth)
{
    if (tree.edit)
        return tree.edit->value;
    Json result = tree.isList ? Json(JsonArray()) : Json(JsonObject());
    const auto add = [&](const std::string &key, const Json *value) {
        const auto branch = tree.below.find(key);
        const Json *orderBelow = order && order->is_object() ? order->get_object().if_contains(key) : nullptr;
        std::optional<Json> kept =
            branch == tree.below.end() ? std::optional(*value) : edited(value, orderBelow, *branch->second, depth + 1);
        if (kept && tree.isList)
            result.get_array().push_back(std::move(*kept));
        else if (kept)
            result.get_object().emplace(key, std::move(*kept));
    };
    const auto present = partsOf(former);
    const auto places = placeNewcomers(present, order, tree);
    const auto addNewcomers = [&](const std::optional<std::string> &successor) {
        if (const auto place = places.find(successor); place != places.end()) {
            for (const std::string &key : place->second)
                add(key, nullptr);
        }
    };
    for (const auto &[key, value] : present) {
        addNewcomers(key);
        add(key, value);
    }
    addNewcomers(std::nullopt);
    const bool isEmpty = tree.isList ? result.get_array().empty() : result.get_object().empty();
    return isEmpty && depth > keptLevels ? std::nullopt : std::optional(std::move(result));
}

} // namespace

Json withEdits(const Json *file, const Json *order, const std::vector<RowEdit> &edits)
{
    EditTree tree;
    for (const RowEdit &edit : edits) {
        EditTree *branch = &tree;
        for (qsizetype i = 0; i < edit.row->path.size(); ++i) {
            branch->isList = edit.row->isItem && i == edit.row->path.size() - 1;
            branch = &branch->at(edit.row->path[i].toStdString());
        }
        branch->edit = &edit;
    }
    return edited(file, order, tree, 0).value_or(JsonObject());
}

Json overlaid(const Json *below, const Json *above)
{
    if (!above)
        return below ? *below : Json(JsonObject());
    if (!below || below->kind() != above->kind() || !above->is_structured())
        return *above;
    if (above->is_array()) {
        if (std::ranges::any_of(above->get_array(), &Json::is_structured))
            return *above;
        JsonArray items = below->get_array();
        const QStringList texts = JsonView(*below).texts();
        const QSet<QString> present = setOf(texts);
        std::ranges::copy_if(above->get_array(), std::back_inserter(items),
                             [&](const Json &item) { return !present.contains(JsonView(item).text()); });
        return items;
    }
    JsonObject members;
    for (const auto &[key, value] : below->get_object())
        members.emplace(key, overlaid(&value, above->get_object().if_contains(key)));
    for (const auto &[key, value] : above->get_object()) {
        if (!members.contains(key))
            members.emplace(key, value);
    }
    return members;
}

} // namespace labgate
