#include "StoredPositions.h"

#include "core/Tr.h"
#include "core/system/Files.h"

#include <QFileInfo>

#include <algorithm>

namespace labgate {
namespace {

constexpr int formatVersion = 1;

QString storeOf(const QString &topologyPath)
{
    const QFileInfo file(topologyPath);
    return file.path() + "/.labgate/positions/" + file.fileName() + ".json";
}

} // namespace

Json positionsToJson(const QHash<QString, QPointF> &positions)
{
    QStringList names = positions.keys();
    names.sort();
    JsonObject nodes;
    for (const QString &name : names)
        nodes[name.toStdString()] = JsonArray{qRound(positions[name].x()), qRound(positions[name].y())};
    return JsonObject{{"version", formatVersion}, {"nodes", std::move(nodes)}};
}

std::optional<QHash<QString, QPointF>> positionsFromJson(const Json &stored)
{
    constexpr qint64 farthest = 10'000'000;
    const JsonView view(stored);
    if (view["version"].integer() != formatVersion)
        return std::nullopt;
    QHash<QString, QPointF> positions;
    for (const auto &[name, position] : view["nodes"].members()) {
        const std::vector<JsonView> pair = position.items();
        if (pair.size() != 2 || !pair[0].integer() || !pair[1].integer())
            return std::nullopt;
        const auto coordinate = [&](size_t axis) {
            return double(std::clamp(*pair[axis].integer(), -farthest, farthest));
        };
        positions.insert(name, {coordinate(0), coordinate(1)});
    }
    return positions;
}

Result<QHash<QString, QPointF>> loadPositions(const QString &topologyPath)
{
    const QString store = storeOf(topologyPath);
    if (!QFileInfo::exists(store))
        return {};
    const auto text = LABGATE_GET(readText(store));
    const auto stored = parseJson(unixText(text).toUtf8());
    if (const auto positions = stored ? positionsFromJson(*stored) : std::nullopt)
        return *positions;
    return Error{
        Tr::tr("%1 is damaged or from a later version, so node positions are not kept. Delete it to start afresh.")
            .arg(store)};
}

Result<> storePositions(const QString &topologyPath, const QHash<QString, QPointF> &positions)
{
    LABGATE_TRY(loadPositions(topologyPath));
    return writeFile(storeOf(topologyPath), canonicalJson(positionsToJson(positions)));
}

} // namespace labgate
