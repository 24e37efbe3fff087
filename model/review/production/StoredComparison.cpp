#include "Comparison.h"

#include "core/Tr.h"
#include "core/secrets/MaskedJson.h"
#include "core/system/Files.h"
#include "results/History.h"
#include "topology/configs/Exclusions.h"
#include "topology/configs/NodeSetup.h"

#include <QDir>
#include <QFileInfo>

namespace labgate::review {
namespace {

/// Of what the twin is made from. Its checks do not count.
QString digestOf(const Topology &topology)
{
    QStringList parts = mapped(topology.links, &Link::label);
    for (const Node &node : topology.nodes) {
        // A stub's config holds its table's time, which a copy of the project does not keep.
        parts << node.name
              << (node.values["table"].exists() ? QFileInfo(node.values["table"].text()).fileName()
                                                : labConfigOf(node, topology).text);
        for (const SetupCommand &command : setupOf(node))
            parts << command.words.join(' ');
    }
    return sha256(parts.join('\n').toUtf8());
}

QString pathFor(const GateFile &file)
{
    return resultFolder(QFileInfo(file.path).path(), file.topology.name) + "/comparison.json";
}

} // namespace

Json comparisonToJson(const Comparison &comparison, const Topology &topology)
{
    const auto tally = [](const Tally &one) { return JsonObject{{"agreeing", one.agreeing}, {"all", one.all}}; };
    const auto row = [](const Row &one) {
        const auto side = [&](const std::optional<Fact> &fact, Version version) {
            return fact ? json(one.describe(version).replace('\n', "; ")) : Json();
        };
        return JsonObject{{"node", json(one.key.node)},
                          {"area", json(areaKey(one.key.area))},
                          {"subject", json(one.key.subject)},
                          {"what", json(one.what())},
                          {"twin", side(one.before, Version::Before)},
                          {"production", side(one.after, Version::After)}};
    };
    return maskedResult(JsonObject{{"version", 1},
                                   {"lab", json(topology.name)},
                                   {"source", json(comparison.source)},
                                   {"taken", json(comparison.taken.toString(Qt::ISODate))},
                                   {"twin_digest", json(digestOf(topology))},
                                   {"outcome", json(outcomeKey(comparison.outcome()))},
                                   {"headline", json(comparison.headline())},
                                   {"routes", tally(comparison.routes)},
                                   {"sessions", tally(comparison.sessions)},
                                   {"differences", mapped<JsonArray>(comparison.rows, row)},
                                   {"unread", json(comparison.unread)},
                                   {"remarks", json(comparison.remarks)},
                                   {"take_over", json(mapped(comparison.takeOvers, &TakeOver::text))}});
}

Result<QString> storeComparison(const Comparison &comparison, const GateFile &file)
{
    LABGATE_TRY(writeFile(pathFor(file), canonicalJson(comparisonToJson(comparison, file.topology))));
    return QDir::cleanPath(pathFor(file));
}

Json storedComparison(const GateFile &file, const Topology &twin)
{
    QFile stored(pathFor(file));
    Result<Json> comparison = stored.open(QIODevice::ReadOnly) ? parseJson(stored.readAll()) : Error{};
    if (!comparison || !JsonView(*comparison)["headline"].exists())
        return {};
    comparison->as_object()["current"] = JsonView(*comparison)["twin_digest"].text() == digestOf(twin);
    return *std::move(comparison);
}

QString storedComparisonText(JsonView stored)
{
    if (!stored["headline"].exists())
        return Tr::tr("The twin has not been compared with production.");
    const QString text =
        Tr::tr("%1 (%2, %3).").arg(stored["headline"].text(), stored["source"].text(), stored["taken"].text());
    return stored["current"].isTrue() ? text
                                      : Tr::tr("%1 The baseline is no longer the twin that was compared.").arg(text);
}

} // namespace labgate::review
