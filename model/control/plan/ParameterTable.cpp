#include "ParameterTable.h"

#include "core/Tr.h"

namespace labgate {
namespace {

constexpr size_t mostFields = 32;
/// devices, the device, the collection.
constexpr qsizetype collectionDepth = 3;

constexpr std::array everySource{&ParameterRow::inFile, &ParameterRow::remembered, &ParameterRow::learned,
                                 &ParameterRow::earlier, &ParameterRow::current};
/// Those that make rows, in the order in which they do.
constexpr std::array rowSources{&ParameterRow::remembered, &ParameterRow::inFile, &ParameterRow::learned};

const Json *memberOf(const Json *value, std::string_view key)
{
    return value && value->is_object() ? value->get_object().if_contains(key) : nullptr;
}

QString textOf(std::string_view key)
{
    return QString::fromUtf8(key.data(), qsizetype(key.size()));
}

/// "bgp_state" and "remoteAs" are; "eth1", "Gi0/1" and "10.0.0.1" name objects.
bool looksLikeField(std::string_view key)
{
    const auto isInName = [](char letter) { return std::isalnum(uchar(letter)) != 0 || letter == '_'; };
    return !key.empty() && std::islower(uchar(key.front())) != 0 && std::isdigit(uchar(key.back())) == 0 &&
           std::ranges::all_of(key, isInName);
}

bool isListOfNames(const Json &value)
{
    return value.is_array() && std::ranges::none_of(value.get_array(), &Json::is_structured);
}

bool agrees(const Json &stated, const Json &seen)
{
    return stated == seen || stated == "__exists__" || JsonView(stated).text() == JsonView(seen).text();
}

/// What `seen` has in place of what is stated; empty if nothing.
QString differenceOf(const Json &stated, const Json &seen)
{
    if (!stated.is_object() || !seen.is_object())
        return agrees(stated, seen)              ? QString()
               : JsonView(seen).text().isEmpty() ? Tr::tr("empty")
                                                 : JsonView(seen).text();
    QStringList parts;
    for (const auto &[key, value] : stated.get_object()) {
        const Json *other = memberOf(&seen, key);
        if (!other || !agrees(value, *other))
            parts << textOf(key) + ": " + (other ? JsonView(*other).text() : Tr::tr("gone"));
    }
    return parts.join(", ");
}

} // namespace

ParameterTable::ParameterTable(ParameterSources sources) : m_sources(std::move(sources))
{
    ParameterRow root{.inFile = m_sources.file.get(),
                      .remembered = m_sources.remembered.get(),
                      .learned = m_sources.learned.get(),
                      .earlier = m_sources.earlier.get(),
                      .current = m_sources.current ? &m_sources.current->state : nullptr};
    if (root.inFile || root.remembered || root.learned)
        walk(root);
}

bool ParameterTable::isRecord(const ParameterRow &place) const
{
    const bool isOnDevice = !place.device().isEmpty();
    if (place.path.size() <= (isOnDevice ? collectionDepth : 1))
        return false;
    if (isOnDevice && m_sources.archetype == Archetype::Change)
        return true;
    // All sources count, so that unticking does not change what a row is.
    const auto isField = [](const auto &member) { return looksLikeField(member.key()) && !member.value().is_object(); };
    return !place.value().get_object().empty() && std::ranges::all_of(rowSources, [&](auto source) {
        const Json *value = place.*source;
        return !value || !value->is_object() || std::ranges::all_of(value->get_object(), isField);
    });
}

void ParameterTable::walk(ParameterRow &place)
{
    const Json &value = place.value();
    if (isListOfNames(value) && !place.path.isEmpty())
        return walkItems(place);
    if (!value.is_object() || isRecord(place)) {
        // What is not structured at the top is a knob.
        if (place.path.size() > 1 || value.is_structured())
            addRow(place);
        return;
    }
    for (const auto *source = rowSources.begin(); source != rowSources.end(); ++source) {
        const Json *parent = place.**source;
        if (!parent || !parent->is_object())
            continue;
        for (const auto &member : parent->get_object()) {
            const auto hadIt = [&](auto former) { return memberOf(place.*former, member.key()) != nullptr; };
            if (std::any_of(rowSources.begin(), source, hadIt))
                continue;
            ParameterRow below;
            below.path.reserve(place.path.size() + 1);
            below.path << place.path << textOf(member.key());
            for (const auto each : everySource)
                below.*each = memberOf(place.*each, member.key());
            walk(below);
        }
    }
}

void ParameterTable::walkItems(const ParameterRow &place)
{
    std::vector<ParameterRow> items;
    QHash<QString, size_t> positions;
    const auto take = [&](const Json *ParameterRow::*source, bool makesRows) {
        const Json *list = place.*source;
        if (!list || !list->is_array())
            return;
        for (const Json &item : list->get_array()) {
            const QString name = JsonView(item).text();
            if (makesRows && !positions.contains(name)) {
                positions.insert(name, items.size());
                items.push_back({.path = place.path + QStringList(name), .isItem = true});
            }
            if (positions.contains(name))
                items[positions[name]].*source = &item;
        }
    };
    for (const auto source : rowSources)
        take(source, true);
    take(&ParameterRow::earlier, false);
    take(&ParameterRow::current, false);
    for (ParameterRow &item : items) {
        // A list may name what the device shows as keys.
        item.current = item.current ? item.current : memberOf(place.current, item.path.last().toStdString());
        addRow(item);
    }
}

void ParameterTable::addRow(const ParameterRow &row)
{
    const auto addField = [this](std::string_view key) {
        if (m_fieldKeys.size() < mostFields && std::ranges::find(m_fieldKeys, key) == m_fieldKeys.end()) {
            m_fieldKeys.emplace_back(key);
            m_fields << textOf(key);
        }
    };
    if (const JsonObject *record = row.value().if_object()) {
        for (const auto &member : *record)
            addField(member.key());
    } else if (!row.isItem) {
        addField({});
    }
    if (!row.device().isEmpty() && row.path.size() > collectionDepth)
        m_collections << row.path[collectionDepth - 1];
    m_ticked += row.inFile ? 1 : 0;
    m_rows.push_back(row);
}

ParameterTable::Counts ParameterTable::counts() const
{
    Counts counts;
    for (const ParameterRow &row : m_rows) {
        const Standing::Kind learning = lastLearning(row).kind;
        counts.stale += row.inFile && now(row).isStale ? 1 : 0;
        counts.added += learning == Standing::Kind::New ? 1 : 0;
        counts.gone += learning == Standing::Kind::Gone ? 1 : 0;
        counts.different += learning == Standing::Kind::Different ? 1 : 0;
    }
    return counts;
}

QString ParameterTable::object(const ParameterRow &row) const
{
    const bool namesCollection = m_collections.size() > 1 || row.path.size() <= collectionDepth;
    const qsizetype first = row.device().isEmpty() ? 0 : namesCollection ? collectionDepth - 1 : collectionDepth;
    return first == row.path.size() - 1 ? row.path.last() : row.path.mid(first).join(" › ");
}

const Json *ParameterTable::cell(const ParameterRow &row, const QString &field)
{
    if (row.value().is_object())
        return memberOf(&row.value(), field.toStdString());
    return field.isEmpty() && !row.isItem ? &row.value() : nullptr;
}

Standing ParameterTable::now(const ParameterRow &row) const
{
    using enum Standing::Kind;
    const CurrentState *current = m_sources.current.get();
    const QString device = row.device();
    if (current && current->unread.contains(device))
        return {Unknown, Tr::tr("Not read: %1").arg(current->unread[device])};
    if (!current || !JsonView(current->state)["devices"][device].exists() || m_sources.archetype == Archetype::Volatile)
        return {};
    // A gate states what is to come, and a change's record is only what was seen then.
    const bool isAwaited = m_sources.archetype == Archetype::Gate;
    if (!row.current)
        return {Gone, isAwaited ? Tr::tr("Absent") : Tr::tr("Gone"), !isAwaited};
    const QString difference = row.isItem ? QString() : differenceOf(row.value(), *row.current);
    if (current->ineligible.value(device).contains(row.path.last()))
        return {Ineligible,
                difference.isEmpty() ? Tr::tr("Precondition fails") : Tr::tr("Precondition fails: %1").arg(difference),
                true};
    if (difference.isEmpty())
        return {Same, row.isItem ? Tr::tr("Present") : Tr::tr("Same")};
    return {Different, difference, !isAwaited && m_sources.archetype != Archetype::Change};
}

Standing ParameterTable::lastLearning(const ParameterRow &row) const
{
    using enum Standing::Kind;
    if (!m_sources.earlier || (!row.earlier && !row.learned))
        return {};
    if (!row.earlier)
        return {New, Tr::tr("New")};
    if (!row.learned) {
        const bool wasLookedAt = m_sources.learned && JsonView(*m_sources.learned)["devices"][row.device()].exists();
        return wasLookedAt ? Standing{Gone, Tr::tr("Gone")} : Standing();
    }
    const QString found = differenceOf(*row.earlier, *row.learned);
    if (found.isEmpty())
        return {Same};
    // The cells show one side, so this tells the other.
    return {Different, differenceOf(row.value(), *row.learned).isEmpty()
                           ? Tr::tr("Was %1").arg(differenceOf(*row.learned, *row.earlier))
                           : Tr::tr("Kept; found %1").arg(found)};
}

Result<Json> typedLike(const QString &text, const Json *like)
{
    if (like && like->is_string())
        return json(text);
    auto parsed = parseJson(text.toUtf8());
    if (!like || like->is_null())
        return parsed ? parsed : json(text);
    if (parsed && (like->is_number() ? parsed->is_number() : parsed->kind() == like->kind()))
        return parsed;
    return badInput(like->is_number() ? Tr::tr("'%1' is not a number.").arg(text)
                    : like->is_bool() ? Tr::tr("'%1' is neither true nor false.").arg(text)
                                      : Tr::tr("'%1' is not JSON of the kind that stands there.").arg(text));
}

} // namespace labgate
