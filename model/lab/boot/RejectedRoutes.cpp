#include "Boot.h"

#include "lab/Lab.h"
#include "lab/LabNode.h"

#include <QRegularExpression>

#include <algorithm>

namespace labgate {

Result<std::vector<RejectedRoute>> rejectedRoutes(Lab &lab, const std::stop_token &stop)
{
    static const QRegularExpression noErrors(R"(Route update errors: +0\n)");
    const auto hasFailed = [](JsonView route) { return route["failed"].isTrue() && route["selected"].isTrue(); };
    std::vector<RejectedRoute> rejected;
    for (const Node &node : lab.topology().nodes) {
        auto zebra = node.type == NodeType::Frr ? (*lab.node(node.name))->vty("zebra", stop) : Error{};
        if (!zebra)
            continue;
        // The counter spares reading tables that may be large.
        const auto counters = LABGATE_GET(zebra->text("show zebra dplane"));
        if (counters.contains(noErrors))
            continue;
        const auto listing = LABGATE_GET(zebra->text("show vrf"));
        QStringList vrfs{"default"};
        for (const QString &line : listing.split('\n').filter(" table "))
            vrfs << line.section(' ', 1, 1);
        for (const QString &vrf : vrfs) {
            for (const QString &family : QStringList{"ip", "ipv6"}) {
                const auto table = LABGATE_GET(zebra->json(QString("show %1 route vrf %2 json").arg(family, vrf)));
                for (const auto &[text, routes] : JsonView(table).members()) {
                    if (const auto prefix = IpPrefix::parse(text);
                        prefix && std::ranges::any_of(routes.items(), hasFailed))
                        rejected.push_back({node.name, *prefix});
                }
            }
        }
    }
    return rejected;
}

} // namespace labgate
