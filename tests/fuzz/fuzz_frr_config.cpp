#include "Fuzz.h"
#include "core/secrets/Masking.h"
#include "topology/configs/FrrOutline.h"

using namespace labgate;

void fuzz(const QByteArray &input)
{
    const QString config = QString::fromUtf8(input);
    const QStringList daemons = daemonsNeededBy(config);
    REQUIRE(daemons.contains(u"zebra") && daemons.contains(u"bgpd"));
    for (const auto &[interface, address] : configuredAddresses(config))
        REQUIRE(IpPrefix::parse(address.toString()) == address);
    const FrrOutline outline = outlineOf(config);
    outline.routerId("bgp");
    for (const OutlinedNeighbor &neighbor : outline.neighbors)
        outline.permitted(neighbor, input.size() % 2 == 0, "in");
    REQUIRE(!maskSecrets(input + "\n neighbor 192.0.2.1 password planted-77\n").endsWith("planted-77\n"));
}
