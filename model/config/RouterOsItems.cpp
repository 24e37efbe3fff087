#include "Settings.h"

#include "config/reading/Readers.h"

#include <QRegularExpression>

namespace labgate::config {
namespace {

/// The properties that name an item. Where none are known, all but its comment and its being disabled do.
QStringList identityIn(const QString &menu, const QString &line)
{
    static const QHash<QString, QStringList> known{
        {"/ip address", {"address", "interface"}},
        {"/ip route", {"dst-address", "gateway", "routing-mark", "routing-table"}},
        {"/ip firewall address-list", {"address", "list"}},
        {"/ip dhcp-client", {"interface"}},
        {"/ip dhcp-server network", {"address"}},
        {"/ip dhcp-server lease", {"address"}},
        {"/ip dns static", {}},
        {"/interface bridge port", {"interface"}},
        {"/interface bridge vlan", {"bridge", "vlan-ids"}},
        {"/interface wireguard peers", {"interface", "public-key"}}};
    const bool hasName =
        std::ranges::any_of(quotedWords(line), [](const QString &word) { return word.startsWith(u"name="); });
    return known.value(QString(menu).replace("/ipv6 ", "/ip "), hasName ? QStringList{"name"} : QStringList());
}

} // namespace

Setting routerOsSetting(const QString &menu, const QString &line)
{
    if (line.startsWith(u"add ")) {
        const QStringList identity = identityIn(menu, line);
        QStringList properties = quotedWords(line.mid(4));
        properties.removeIf([&](const QString &property) {
            const QString name = property.section('=', 0, 0);
            return identity.isEmpty() ? name == u"comment" || name == u"disabled" : !identity.contains(name);
        });
        properties.sort();
        return {.key = properties.isEmpty() ? line : "add " + properties.join(' '), .removal = line};
    }
    // `set` edits an item that exists by itself, so all before the first property names that item.
    static const QRegularExpression item(R"(\Aset(?: \[.*?\]| "[^"]*"| [^\s=!]+(?= ))?)");
    const QString key = item.match(line).captured();
    return {.key = key.isEmpty() ? line : key, .removal = line, .isContainer = line.startsWith('/')};
}

bool isRouterOsOrdered(const QString &menu, const QString &line)
{
    static const QRegularExpression rules(R"( (?:filter|nat|mangle|raw|rule|ipsec policy)\z|\A/queue simple\z)");
    return line.startsWith(u"add ") && menu.contains(rules);
}

} // namespace labgate::config
