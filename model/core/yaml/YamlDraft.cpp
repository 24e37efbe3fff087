#include "YamlDraft.h"

#include "core/Tr.h"

#include <QSet>

#include <algorithm>
#include <map>

namespace labgate {
namespace {

using Kind = YamlEdit::Kind;
using Group = std::vector<const YamlEdit *>;

Error misplaced(const YamlEdit &edit)
{
    QStringList steps;
    for (const YamlStep &step : edit.path)
        steps << (step.index < 0 ? step.key : QString::number(step.index + 1));
    return badInput(Tr::tr("The file has no list or mapping that '%1' could be a part of.").arg(steps.join('/')));
}

/// The edit of this kind whose path has this length.
const YamlEdit *endingAt(const Group &edits, qsizetype length, Kind kind)
{
    const auto found = std::find_if(edits.rbegin(), edits.rend(), [&](const YamlEdit *edit) {
        return edit->kind == kind && edit->path.size() == length;
    });
    return found == edits.rend() ? nullptr : *found;
}

Result<YamlNode> edited(YamlNode node, const Group &edits, qsizetype depth);

Result<YamlNode> editedList(const YamlNode &list, const Group &edits, qsizetype depth)
{
    const int size = int(list.items().size());
    std::map<int, Group> groups;
    std::multimap<int, const YamlEdit *> arrivals;
    for (const YamlEdit *edit : edits) {
        const bool isHere = edit->path.size() == depth;
        if (!isHere) {
            const int index = edit->path[depth].index;
            if (index >= 0 && index < size)
                groups[index].push_back(edit);
            else if (edit->kind != Kind::Remove)
                return misplaced(*edit);
        }
        if (isHere || (edit->kind == Kind::Move && edit->path.size() == depth + 1)) {
            if (edit->position > size)
                return misplaced(*edit);
            arrivals.emplace(edit->position < 0 ? size : edit->position, edit);
        }
    }

    std::vector<YamlNode> staying(list.items().begin(), list.items().end());
    std::map<int, YamlNode> moving;
    for (const auto &[index, group] : groups) {
        YamlNode item = std::exchange(staying[size_t(index)], {});
        if (endingAt(group, depth + 1, Kind::Remove))
            continue;
        const auto changed = LABGATE_GET(edited(std::move(item), group, depth + 1));
        (endingAt(group, depth + 1, Kind::Move) ? moving[index] : staying[size_t(index)]) = changed;
    }

    std::vector<YamlNode> items;
    auto arrival = arrivals.begin();
    for (int index = 0; index <= size; ++index) {
        for (; arrival != arrivals.end() && arrival->first == index; ++arrival) {
            const YamlEdit &edit = *arrival->second;
            items.push_back(edit.kind == Kind::Insert ? draftOver({}, edit.value)
                                                      : std::exchange(moving[edit.path[depth].index], {}));
        }
        if (index < size)
            items.push_back(staying[size_t(index)]);
    }
    std::erase_if(items, [](const YamlNode &item) { return !item.exists(); });
    return YamlNode::list(std::move(items), list.span());
}

Result<YamlNode> editedMap(const YamlNode &map, const Group &edits, qsizetype depth)
{
    std::vector<YamlEntry> entries(map.entries().begin(), map.entries().end());
    const YamlIndex existing(map);
    QHash<QString, Group> groups;
    for (const YamlEdit *edit : edits) {
        if (edit->path.size() == depth || edit->path[depth].index >= 0)
            return misplaced(*edit);
        const QString &key = edit->path[depth].key;
        if (!existing.find(key) && !groups.contains(key))
            entries.push_back({YamlNode::fromJson(json(key)), {}});
        groups[key].push_back(edit);
    }

    std::vector<YamlEntry> kept;
    QSet<QString> keys;
    for (YamlEntry &entry : entries) {
        const Group group = groups.value(entry.key.text());
        const auto changed = LABGATE_GET(edited(entry.value, group, depth + 1));
        if (endingAt(group, depth + 1, Kind::Remove) || !changed.exists())
            continue;
        if (const YamlEdit *rename = endingAt(group, depth + 1, Kind::RenameKey))
            entry.key = YamlNode::fromJson(json(rename->value.text()), entry.key.span());
        if (keys.contains(entry.key.text()))
            return badInput(Tr::tr("The key '%1' is already given.").arg(entry.key.text()));
        keys.insert(entry.key.text());
        kept.push_back({entry.key, changed});
    }
    return YamlNode::map(std::move(kept), map.span());
}

Result<YamlNode> edited(YamlNode node, const Group &edits, qsizetype depth)
{
    if (const YamlEdit *set = endingAt(edits, depth, Kind::Set))
        node = draftOver(node, set->value);
    Group inside;
    std::ranges::copy_if(edits, std::back_inserter(inside), [&](const YamlEdit *edit) {
        return (edit->path.size() > depth || edit->kind == Kind::Insert) &&
               (edit->kind != Kind::Remove || node.isList() || node.isMap());
    });
    if (inside.empty())
        return node;
    const YamlEdit &first = *inside.front();
    if (node.isScalar() && !node.isNull())
        return misplaced(first);
    if (node.isList() || (node.isNull() && first.path.size() == depth))
        return editedList(node, inside, depth);
    return editedMap(node, inside, depth);
}

/// For each item of `after`, the one of `before` that it continues, or -1.
/// Items that are the same pair up first, and the others by their order.
std::vector<int> pairItems(std::span<const YamlNode> before, std::span<const YamlNode> after)
{
    const auto isSame = [&](int old, int item) { return sameMeaning(before[size_t(old)], after[size_t(item)]); };
    int written = int(before.size());
    int wanted = int(after.size());
    std::vector<int> pairs(size_t(wanted), -1);
    int first = 0;
    for (; first < std::min(written, wanted) && isSame(first, first); ++first)
        pairs[size_t(first)] = first;
    while (first < std::min(written, wanted) && isSame(written - 1, wanted - 1))
        pairs[size_t(--wanted)] = --written;

    // Looking only nearby keeps a list in which everything changed linear.
    constexpr int reach = 32;
    std::vector<bool> taken(size_t(written), false);
    int drift = 0;
    for (int item = first; item < wanted; ++item) {
        const int last = std::min(written, item + drift + reach);
        for (int old = std::max(first, item + drift - reach); old < last; ++old) {
            if (!taken[size_t(old)] && isSame(old, item)) {
                taken[size_t(old)] = true;
                pairs[size_t(item)] = old;
                drift = old - item;
                break;
            }
        }
    }
    int next = first;
    for (int item = first; item < wanted; ++item) {
        int &pair = pairs[size_t(item)];
        if (pair < 0 && next < written && !taken[size_t(next)])
            pair = next;
        next = std::max(next, pair + 1);
    }
    return pairs;
}

} // namespace

YamlIndex::YamlIndex(const YamlNode &map) : m_entries(map.entries())
{
    constexpr size_t fasterToScan = 16;
    if (m_entries.size() > fasterToScan) {
        for (const YamlEntry &entry : m_entries)
            m_hashed.insert(entry.key.text(), &entry);
    }
}

const YamlEntry *YamlIndex::find(const QString &key) const
{
    if (!m_hashed.isEmpty())
        return m_hashed.value(key);
    const auto found = std::ranges::find_if(m_entries, [&](const YamlEntry &entry) { return entry.key.text() == key; });
    return found == m_entries.end() ? nullptr : &*found;
}

bool sameMeaning(const YamlNode &a, const YamlNode &b)
{
    if (a.type() != b.type() || a.items().size() != b.items().size() || a.entries().size() != b.entries().size())
        return false;
    if (a.isList())
        return a.items().data() == b.items().data() || std::ranges::equal(a.items(), b.items(), sameMeaning);
    if (a.isMap()) {
        const YamlIndex others(b);
        return a.entries().data() == b.entries().data() ||
               std::ranges::all_of(a.entries(), [&](const YamlEntry &entry) {
                   const YamlEntry *other = others.find(entry.key.text());
                   return other && sameMeaning(entry.value, other->value);
               });
    }
    const bool isPlain = a.style() == YamlNode::Style::Plain;
    if (a.text() == b.text() && isPlain == (b.style() == YamlNode::Style::Plain))
        return true;
    return a.toJson() == b.toJson();
}

Result<YamlNode> draftOf(const YamlNode &root, const YamlEdits &edits)
{
    Group all;
    for (const YamlEdit &edit : edits)
        all.push_back(&edit);
    return edited(root, all, 0);
}

YamlNode draftOver(const YamlNode &written, const YamlNode &value)
{
    if (value.isList()) {
        const auto before = written.items();
        const auto after = value.items();
        const std::vector<int> pairs = pairItems(before, after);
        std::vector<YamlNode> items;
        for (size_t i = 0; i < after.size(); ++i)
            items.push_back(draftOver(pairs[i] < 0 ? YamlNode() : before[size_t(pairs[i])], after[i]));
        return YamlNode::list(std::move(items), written.span(), value.style());
    }
    if (value.isMap()) {
        const YamlIndex before(written);
        const YamlEntry none;
        std::vector<YamlEntry> entries;
        for (const YamlEntry &entry : value.entries()) {
            const YamlEntry *found = before.find(entry.key.text());
            const YamlEntry &old = found ? *found : none;
            entries.push_back({draftOver(old.key, entry.key), draftOver(old.value, entry.value)});
        }
        return YamlNode::map(std::move(entries), written.span(), value.style());
    }
    return YamlNode::scalar(value.text(), value.style(), written.span());
}

} // namespace labgate
