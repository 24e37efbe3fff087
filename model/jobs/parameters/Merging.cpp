#include "Parameters.h"

#include "core/Tr.h"
#include "plans/results/Masked.h"

namespace labgate {
namespace {

using Kind = LearnedDifference::Kind;

/// The length of a path to a change's object: devices, the device, the collection, the identifier.
constexpr qsizetype objectDepth = 4;

struct Merger {
    Archetype archetype;
    bool isCurated;
    bool takesCurrent;
    std::vector<LearnedDifference> differences;
    QStringList path;

    bool isUnderDevices() const { return path.value(0) == u"devices"; }

    /// `isAsLearned`: the file has here what the last learning saw, be that a value or none.
    bool follows(Kind kind, bool isAsLearned) const
    {
        if (!isCurated)
            return isAsLearned;
        switch (archetype) {
        case Archetype::Static:
        case Archetype::Volatile:
            return isAsLearned || takesCurrent;
        case Archetype::Change:
            return isAsLearned && (kind == Kind::Different || path.size() > objectDepth);
        case Archetype::Code:
            return kind == Kind::Different && takesCurrent;
        default:
            return false;
        }
    }

    bool decide(Kind kind, bool isAsLearned, JsonView inFile, JsonView current)
    {
        // A job of code may keep its chosen objects in a list.
        const bool isChoice = archetype == Archetype::Code && isCurated && inFile.value().is_structured();
        const bool isTaken = !isChoice && follows(kind, isAsLearned);
        differences.push_back({kind, path.mid(isUnderDevices() ? 1 : 0), inFile.value(), current.value(), isTaken});
        return isTaken;
    }

    /// `hasRecord` is false where nothing is known of an earlier learning, so that all may be a person's work.
    void merge(JsonObject &file, JsonView before, JsonView fresh, bool hasRecord)
    {
        const bool isOfDevices = path.size() == 1 && isUnderDevices();
        JsonObject merged;
        for (auto &member : file) {
            const QString key = QString::fromStdString(member.key());
            path << key;
            Json &value = member.value();
            const JsonView current = fresh[key];
            const bool isAsLearned = before[key].exists() && before[key].value() == value;
            bool stays = true;
            if (value.is_object() && current.isObject())
                merge(value.get_object(), before[key], current, isOfDevices ? before[key].exists() : hasRecord);
            else if (!current.exists() || (isOfDevices && current.value().is_null()))
                stays = isLeftAlone(isOfDevices, current, before[key]) || !decide(Kind::Gone, isAsLearned, value, {});
            else if (!isKnob() && current.value() != value && decide(Kind::Different, isAsLearned, value, current))
                value = current.value();
            if (stays)
                merged[member.key()] = std::move(value);
            path.removeLast();
        }
        for (const auto &[key, current] : fresh.members()) {
            path << key;
            const bool isMissing = !file.contains(key.toStdString()) && !(isOfDevices && current.value().is_null());
            const bool wasRemoved = before[key].exists();
            if (isMissing && !wasRemoved && !isKnob() && decide(Kind::New, hasRecord, {}, current))
                merged[key.toStdString()] = current.value();
            path.removeLast();
        }
        file = std::move(merged);
    }

    bool isKnob() const { return archetype != Archetype::Code && !isUnderDevices(); }

    /// A device that was not looked at, a key at the top, or a label that a person gave a change's object.
    bool isLeftAlone(bool isDevice, JsonView current, JsonView before) const
    {
        const bool isLabel = archetype == Archetype::Change && path.size() > objectDepth;
        return (isDevice && !current.exists()) || isKnob() || ((isLabel || path.size() == 1) && !before.exists());
    }
};

/// Puts back the candidates that a person removed and that are not there just now, so that they stay removed.
void keepRemoved(JsonObject &candidates, JsonView before, JsonView file)
{
    for (const auto &[key, earlier] : before.members()) {
        Json *now = candidates.if_contains(key.toStdString());
        if (!now && !file[key].exists())
            candidates[key.toStdString()] = earlier.value();
        else if (now && now->is_object())
            keepRemoved(now->get_object(), earlier, file[key]);
    }
}

/// The fresh state, and what is known of the devices that were not looked at.
Json candidatesFrom(const Json &fresh, JsonView before)
{
    Json candidates = fresh;
    if (!JsonView(fresh)["devices"].isObject())
        return candidates;
    JsonObject devices = before["devices"].isObject() ? before["devices"].value().get_object() : JsonObject();
    for (const auto &[name, state] : JsonView(fresh)["devices"].members()) {
        if (state.value().is_null())
            devices.erase(name.toStdString());
        else
            devices[name.toStdString()] = state.value();
    }
    candidates.get_object()["devices"] = std::move(devices);
    return candidates;
}

} // namespace

QString LearnedDifference::text() const
{
    const QString key = path.isEmpty() ? QString() : path.last();
    const QString place = path.join(' ');
    const auto [was, now] = contrasted(inFile, current, key);
    if (kind == Kind::New)
        return (isTaken ? Tr::tr("New, added: %1 = %2") : Tr::tr("New, not added: %1 = %2")).arg(place, now);
    if (kind == Kind::Gone)
        return (isTaken ? Tr::tr("Gone, removed: %1") : Tr::tr("Gone, kept in the file: %1")).arg(place);
    return (isTaken ? Tr::tr("Different, updated: %1 was %2 and is %3")
                    : Tr::tr("Different, kept: %1 is %2 in the file and %3 now"))
        .arg(place, was, now);
}

Merged mergeLearned(Archetype archetype, const Json &file, const std::optional<Learned> &before, const Json &fresh,
                    bool takesCurrent)
{
    if (!file.is_object()) {
        const Json first = candidatesFrom(fresh, {});
        return {first, {first}, {}};
    }
    const JsonView earlier = before ? JsonView(before->candidates) : JsonView();
    const bool isOfDevices = archetype != Archetype::Code && JsonView(file)["devices"].exists();
    const bool isCurated =
        !before || before->wasCurated ||
        (isOfDevices ? JsonView(file)["devices"].value() != earlier["devices"].value() : file != earlier.value());

    Merged merged{file, {candidatesFrom(fresh, earlier), {}, isCurated}, {}};
    Merger merger{archetype, isCurated, takesCurrent};
    merger.merge(merged.parameters.get_object(), earlier, fresh, before.has_value());
    merged.differences = std::move(merger.differences);
    keepRemoved(merged.learned.candidates.get_object(), earlier, file);
    return merged;
}

} // namespace labgate
