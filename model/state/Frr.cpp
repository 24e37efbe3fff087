#include "Frr.h"

#include "core/Tr.h"

namespace labgate::state::frr {

Result<Json> parseAnswer(const QByteArray &output)
{
    // FRR 10 puts a comma before the totals of an EVPN table, also when there is no route before them.
    const QByteArrayView strayComma = "{\n,";
    auto value = parseJson(output.startsWith(strayComma) ? '{' + output.sliced(strayComma.size()) : output);
    if (!value)
        return Error{Tr::tr("The output is not JSON.")};
    return value;
}

Absence absenceIn(const QString &refusal)
{
    static const QRegularExpression noInstance("instance not found|not enabled|No BGP process");
    return refusal.contains("is not running") ? Absence::Daemon
           : refusal.contains(noInstance)     ? Absence::Instance
                                              : Absence::None;
}

Result<Json> parseRouteTables(const QByteArray &output)
{
    // FRR 8 prints one document for each VRF; later releases key them by name.
    return parseAnswer('[' + QByteArray(output).replace("\r", "").replace("}\n{", "},{") + ']');
}

std::vector<JsonView> routesIn(JsonView tables)
{
    std::vector<JsonView> routes;
    for (std::vector<JsonView> pending = tables.items(); !pending.empty();) {
        const JsonView table = pending.back();
        pending.pop_back();
        for (const auto &[key, member] : table.members()) {
            if (member.isObject())
                pending.push_back(member);
            std::ranges::copy(member.items(), std::back_inserter(routes));
        }
    }
    return routes;
}

} // namespace labgate::state::frr
