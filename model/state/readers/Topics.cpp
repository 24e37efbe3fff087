#include "Topics.h"

#include "core/Address.h"
#include "core/Diagnostic.h"
#include "core/Tr.h"

#include <QtEndian>
#include <bit>
#include <ranges>

namespace labgate::state {
namespace {

enum class Type { Text, Flag, Number, Seconds, As, Address, Neighbor, Prefix, Interface, Choice, Lists, Counts };

const QHash<QString, Type> &fieldTypes()
{
    static const QHash<QString, Type> types = [] {
        const std::pair<Type, QString> groups[] = {
            {Type::Text, "version model serial hostname vrf rd status description mac group last_failure as_path role "
                         "area process system level port source type"},
            {Type::Flag, "enabled up shut_down best valid multipath internal selected installed discards"},
            {Type::Number, "mtu downs in_packets out_packets in_errors out_errors hold_time drops local_preference med "
                           "weight priority cost distance metric"},
            {Type::Seconds, "uptime"},
            {Type::As, "local_as remote_as"},
            {Type::Address, "router_id address local_address next_hop vtep"},
            {Type::Neighbor, "neighbor peer"},
            {Type::Prefix, "prefix"},
            {Type::Interface, "interface"},
            {Type::Choice, "state protocol origin"},
            {Type::Lists, "interfaces addresses families communities"},
            {Type::Counts, "prefixes"},
        };
        QHash<QString, Type> all;
        for (const auto &[type, names] : groups) {
            for (const QString &name : names.split(' '))
                all[name] = type;
        }
        return all;
    }();
    return types;
}

/// A field that ends in '!' is required.
Topic topicOf(const QString &name, const QString &fields, const std::optional<QString> &identity,
              bool isNeverEmpty = false)
{
    Topic topic{.name = name, .isNeverEmpty = isNeverEmpty};
    for (const QString &field : fields.split(' ')) {
        topic.fields << QString(field).remove('!');
        if (field.endsWith('!'))
            topic.required << topic.fields.back();
    }
    if (identity)
        topic.identity = identity->split(' ', Qt::SkipEmptyParts);
    return topic;
}

std::optional<Json> choiceOf(const Topic &topic, const QString &field, const QString &text)
{
    static const QHash<QString, QStringList> choices{
        {"protocol",
         {"connected", "local", "static", "bgp", "ospf", "isis", "eigrp", "rip", "kernel", "aggregate", "other"}},
        {"origin", {"IGP", "EGP", "incomplete"}},
        {"bgp_neighbors",
         {"Idle", "Connect", "Active", "OpenSent", "OpenConfirm", "Established", "Clearing", "Deleted"}},
        {"ospf_neighbors", {"Down", "Attempt", "Init", "2-Way", "ExStart", "Exchange", "Loading", "Full"}},
        {"isis_neighbors", {"Up", "Init", "Down"}}};
    for (const QString &choice : *choices.constFind(field == u"state" ? topic.name : field)) {
        if (choice.compare(text, Qt::CaseInsensitive) == 0)
            return json(choice);
    }
    return {};
}

std::optional<Json> numberOf(QStringView text)
{
    bool isNumber = false;
    const qint64 number = text.toLongLong(&isNumber);
    if (isNumber)
        return Json(std::int64_t(number));
    const std::uint64_t counter = text.toULongLong(&isNumber);
    return isNumber ? std::optional(Json(counter)) : std::nullopt;
}

/// "3-1" gives 2, so that a template can take a first session off a count of sessions.
std::optional<Json> differenceOf(const QString &text)
{
    static const QRegularExpression form(R"(\A(\d{1,18})-(\d{1,18})\z)");
    const auto match = form.match(text);
    if (!match.hasMatch())
        return {};
    return Json(std::int64_t(match.captured(1).toLongLong() - match.captured(2).toLongLong()));
}

std::optional<Json> asNumberOf(const QString &text)
{
    static const QRegularExpression dotted(R"(\A(\d{1,5})\.(\d{1,5})\z)");
    const auto match = dotted.match(text);
    return match.hasMatch()
               ? Json(std::int64_t(match.captured(1).toLongLong() * 65536 + match.captured(2).toLongLong()))
               : numberOf(text);
}

/// An address with its length, which may be written as a mask.
std::optional<IpPrefix> withLength(QString text)
{
    text.replace(' ', '/');
    const auto mask = text.count('.') == 6 ? IpAddress::parse(text.section('/', 1)) : std::nullopt;
    if (!mask)
        return text.contains('/') ? IpPrefix::parse(text) : std::nullopt;
    const auto bits = qFromBigEndian<quint32>(mask->bytes().data());
    if (std::countl_one(bits) != std::popcount(bits))
        return {};
    return IpPrefix::parse(text.section('/', 0, 0) + '/' + QString::number(std::popcount(bits)));
}

/// Cisco leaves out the length of a network that has that of its class.
std::optional<Json> prefixOf(const QString &text)
{
    if (const auto prefix = withLength(text))
        return json(prefix->network().toString());
    const auto address = IpAddress::parse(text);
    if (!address || address->isIpv6())
        return {};
    const auto first = quint8(address->bytes().front());
    const IpPrefix network{*address, first == 0 ? 0 : first < 128 ? 8 : first < 192 ? 16 : 24};
    return network.network() == network ? std::optional(json(network.toString())) : std::nullopt;
}

std::optional<Json> listOf(const QString &field, const QString &text, const InterfaceNames &names)
{
    static const QRegularExpression gap(R"([\s,]+)");
    if (field == u"families")
        return json(QStringList{text});
    if (const auto address = field == u"addresses" ? withLength(text) : std::nullopt)
        return json(QStringList{address->toString()});
    QStringList items = text.split(gap, Qt::SkipEmptyParts);
    for (QString &item : items) {
        if (field == u"interfaces") {
            item = fullInterfaceName(item, names);
        } else if (field == u"addresses") {
            // A brief listing has no lengths.
            const auto address = IpPrefix::parse(item);
            if (!address)
                return {};
            item = item.contains('/') ? address->toString() : address->address.toString();
        }
    }
    return json(items);
}

std::optional<Json> flagOf(const QString &text)
{
    static const QHash<QString, bool> flags{{"true", true},   {"yes", true}, {"up", true},
                                            {"false", false}, {"no", false}, {"down", false}};
    const auto flag = flags.find(text.toLower());
    return flag == flags.end() ? std::nullopt : std::optional(Json(*flag));
}

} // namespace

const std::vector<Topic> &topics()
{
    static const QString path = "vrf prefix! next_hop peer best valid multipath internal as_path origin "
                                "local_preference med weight communities";
    static const std::vector<Topic> all{
        topicOf("version", "version! model serial", "", true),
        topicOf("hostname", "hostname!", "", true),
        topicOf("uptime", "uptime!", "", true),
        topicOf("vrfs", "vrf! rd interfaces", "vrf"),
        topicOf("interfaces", "vrf interface! enabled! up! status description mtu mac addresses downs", "interface",
                true),
        topicOf("counters", "interface! in_packets out_packets in_errors out_errors", "interface", true),
        topicOf("bgp_routers", "vrf router_id local_as!", "vrf"),
        topicOf("bgp_neighbors",
                "vrf neighbor! address state! shut_down remote_as local_as router_id local_address description group "
                "hold_time uptime drops last_failure families prefixes",
                "vrf neighbor"),
        topicOf("bgp_paths", path, std::nullopt),
        topicOf("bgp_prefix", path, std::nullopt),
        topicOf("bgp_advertised", "vrf prefix!", "vrf prefix"),
        topicOf("ospf_neighbors", "vrf router_id! interface! address state! role priority uptime",
                "vrf router_id interface address"),
        topicOf("ospf_interfaces", "vrf interface! cost! area process", "vrf interface"),
        topicOf("isis_neighbors", "vrf system! interface! level state!", "vrf system interface level"),
        topicOf("routes",
                "vrf prefix! protocol! source type selected installed distance metric next_hop vtep interface discards",
                "vrf prefix protocol distance next_hop vtep interface"),
        topicOf("lldp_neighbors", "interface! system! port", "interface system port"),
    };
    return all;
}

QStringList wholeTopicNames()
{
    return mapped(topics() | std::views::filter(std::not_fn(&Topic::needsOperand)), &Topic::name);
}

Result<const Topic *> topicNamed(const QString &name)
{
    if (const Topic *topic = findBy(topics(), name, &Topic::name))
        return topic;
    return badInput(Tr::tr("There is no topic '%1'. The topics are %2.").arg(name, wholeTopicNames().join(", ")));
}

bool isField(const QString &name)
{
    return fieldTypes().contains(name);
}

bool gathersValues(const QString &field)
{
    return fieldTypes().value(field) >= Type::Lists;
}

QString fullInterfaceName(const QString &name, const InterfaceNames &names)
{
    const qsizetype letters = std::ranges::find_if(name, [](QChar c) { return c.isDigit(); }) - name.begin();
    const auto full = names.find(name.left(letters).trimmed().toLower());
    return full == names.end() ? name : *full + name.mid(letters);
}

std::optional<Json> fieldValue(const Topic &topic, const QString &field, const QString &text,
                               const InterfaceNames &names)
{
    switch (const Type type = fieldTypes().value(field)) {
    case Type::Text:
        return json(field == u"as_path" ? text.simplified() : text);
    case Type::Flag:
        return flagOf(text);
    case Type::Number:
        return text.indexOf('-') > 0 ? differenceOf(text) : numberOf(text);
    case Type::Seconds:
        if (const auto seconds = durationSeconds(text))
            return Json(std::int64_t(*seconds));
        return text.compare(u"never", Qt::CaseInsensitive) == 0 ? std::optional(Json()) : std::nullopt;
    case Type::As:
        return asNumberOf(text);
    case Type::Address:
    case Type::Neighbor:
        // An address of zeros stands for none.
        if (const auto address = IpAddress::parse(type == Type::Address ? text.section('%', 0, 0) : text))
            return *address == address->masked(0) && !topic.required.contains(field) ? Json()
                                                                                     : json(address->toString());
        if (type == Type::Address)
            return {};
        // A link-local neighbour has its interface after a '%'.
        return json(text.left(text.indexOf('%') + 1) + fullInterfaceName(text.section('%', -1), names));
    case Type::Prefix:
        return prefixOf(text);
    case Type::Interface:
        return json(fullInterfaceName(text, names));
    case Type::Choice:
        return choiceOf(topic, field, text);
    case Type::Lists:
        return listOf(field, text, names);
    case Type::Counts:
        if (const auto count = numberOf(text.section('=', -1)); count && text.contains('='))
            return Json(JsonObject{{text.section('=', 0, -2).toStdString(), *count}});
    }
    return {};
}

std::optional<qint64> durationSeconds(const QString &text)
{
    static const QRegularExpression part(
        R"(\G[\s,]*(?:and\s+)?(?:(\d{1,9}):(\d\d?)(?::(\d\d?))?(?:\.\d+)?|(\d{1,13}(?:\.\d+)?)\s*([a-z]*)(?:\(s\))?))");
    static const QRegularExpression isoMonths(R"(\A(p(?:\d+y)?\d+)m)");
    static const std::pair<QRegularExpression, double> units[] = {
        {QRegularExpression(R"(\A(s|secs?|seconds?|)\z)"), 1},   {QRegularExpression(R"(\A(m|mins?|minutes?)\z)"), 60},
        {QRegularExpression(R"(\A(h|hrs?|hours?)\z)"), 3600},    {QRegularExpression(R"(\A(dt?|days?)\z)"), 86'400},
        {QRegularExpression(R"(\A(w|weeks?)\z)"), 604'800},      {QRegularExpression(R"(\Amonths?t?\z)"), 2'592'000},
        {QRegularExpression(R"(\A(yt?|years?)\z)"), 31'536'000}, {QRegularExpression(R"(\Ams\z)"), 0.001}};
    QString rest = text.trimmed().toLower();
    if (rest.startsWith('p'))
        rest = rest.replace(isoMonths, "\\1month").mid(rest.startsWith(u"pt") ? 2 : 1);
    double seconds = 0;
    qsizetype end = 0;
    for (const QRegularExpressionMatch &match : part.globalMatch(rest)) {
        const auto number = [&](int group) { return match.capturedView(group).toDouble(); };
        if (match.hasCaptured(1)) {
            // Two numbers alone are minutes and seconds, but after days they are hours and minutes.
            const double scale = match.hasCaptured(3) || end > 0 ? 60 : 1;
            seconds += (number(1) * 60 + number(2)) * scale + number(3);
        } else {
            const auto *unit =
                std::ranges::find_if(units, [&](const auto &one) { return match.captured(5).contains(one.first); });
            if (unit == std::end(units))
                return {};
            seconds += number(4) * unit->second;
        }
        end = match.capturedEnd();
    }
    return end > 0 && end == rest.size() && seconds < 1e15 ? std::optional(qint64(seconds)) : std::nullopt;
}

} // namespace labgate::state
