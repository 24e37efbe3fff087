#include "FieldReader.h"

#include "core/Address.h"
#include "core/Regex.h"
#include "core/Tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace labgate {
namespace {

Error notA(const QString &text, const QString &what)
{
    return badInput(Tr::tr("'%1' is not %2.").arg(text.left(80), what));
}

YamlNode plain(const QString &text)
{
    return YamlNode::scalar(text, YamlNode::Style::Plain);
}

Result<QString> readNumber(const QString &text, const Field &field)
{
    const bool whole = field.type == FieldType::Integer;
    const auto value = plain(text).toNumber();
    if (!value || (whole && !plain(text).toInteger())) {
        if (text.size() > 1 && text.front() == '0' && text[1].isDigit())
            return Error{Tr::tr("'%1' could be octal or decimal; leave out the leading zero.").arg(text)};
        return notA(text, whole ? Tr::tr("a whole number") : Tr::tr("a number"));
    }
    if (*value < field.minimum || *value > field.maximum)
        return notA(text, Tr::tr("between %1 and %2").arg(field.minimum, 0, 'g', 16).arg(field.maximum, 0, 'g', 16));
    return whole ? QString::number(plain(text).integer()) : text;
}

/// Both numbers of "65000:100" or "65000.100".
std::optional<std::pair<qint64, qint64>> halves(const QString &text, QChar separator)
{
    static const QRegularExpression digits(R"(\A([0-9]{1,10})([:.])([0-9]{1,10})\z)");
    const auto match = digits.match(text);
    if (match.captured(2) != separator)
        return std::nullopt;
    return std::pair(match.captured(1).toLongLong(), match.captured(3).toLongLong());
}

Result<QString> readAsNumber(const QString &text)
{
    const auto dotted = halves(text, '.');
    const qint64 number =
        dotted && dotted->second < 65536 ? dotted->first * 65536 + dotted->second : plain(text).integer();
    if (number < 1 || number > std::numeric_limits<quint32>::max())
        return notA(text, Tr::tr("an AS number from 1 to 4294967295"));
    return QString::number(number);
}

std::optional<QString> findIgnoringCase(const QString &text, const QStringList &choices)
{
    for (const QString &choice : choices) {
        if (choice.compare(text, Qt::CaseInsensitive) == 0)
            return choice;
    }
    return std::nullopt;
}

Result<QString> readCommunity(const QString &text)
{
    if (const auto name = findIgnoringCase(
            text, {"no-export", "no-advertise", "local-AS", "internet", "blackhole", "graceful-shutdown", "no-peer"}))
        return *name;
    if (const auto parts = halves(text, ':'))
        return QString("%1:%2").arg(parts->first).arg(parts->second);
    return notA(text, Tr::tr("a community such as 65000:100, no-export or blackhole"));
}

Result<QString> readAddress(const QString &text, const Field &field)
{
    const bool isDefaultRoute = field.type == FieldType::Prefix && text == u"default";
    const auto prefix = isDefaultRoute ? IpPrefix() : IpPrefix::parse(text);
    const bool hasLength = text.contains('/');
    const bool rightFamily =
        prefix && field.family != (prefix->address.isIpv6() ? AddressFamily::Ipv4 : AddressFamily::Ipv6);
    const QString family = field.family == AddressFamily::Any    ? QString("IP")
                           : field.family == AddressFamily::Ipv4 ? QString("IPv4")
                                                                 : QString("IPv6");
    if (field.type == FieldType::Prefix) {
        if (!rightFamily)
            return notA(text, Tr::tr("an %1 prefix").arg(family));
        return prefix->network().toString();
    }
    if (field.type == FieldType::InterfaceAddress) {
        if (!rightFamily || !hasLength)
            return notA(text, Tr::tr("an %1 address with its prefix length").arg(family));
        return prefix->toString();
    }
    if (!rightFamily || hasLength)
        return notA(text, Tr::tr("an %1 address").arg(family));
    return prefix->address.toString();
}

Result<QString> readNode(const QString &text, const QStringList &types, const FieldScope &scope)
{
    const auto type = scope.nodeTypes.constFind(text);
    if (type == scope.nodeTypes.constEnd())
        return Error{Tr::tr("There is no node '%1'.").arg(text) + didYouMean(text, scope.nodeTypes.keys())};
    // A node whose own type is wrong has been reported where it is declared.
    if (!types.isEmpty() && !type->isEmpty() && !types.contains(*type))
        return Error{Tr::tr("'%1' has type %2, but this needs type %3.").arg(text, *type, types.join(Tr::tr(" or ")))};
    return text;
}

Result<QString> readInterface(const QString &text)
{
    static const QRegularExpression name(R"(\A[A-Za-z0-9_][A-Za-z0-9_.-]{0,14}\z)");
    if (!name.match(text).hasMatch() || text == u"all" || text == u"default")
        return notA(text, Tr::tr("a Linux interface name: at most 15 ASCII letters, digits, '_', '.' or '-'"));
    return text;
}

Result<QString> readMatching(const QString &text, const QRegularExpression &form, const QString &what)
{
    if (!form.match(text).hasMatch())
        return notA(text, what);
    return text;
}

} // namespace

Result<QString> readScalar(const QString &text, const Field &field, const FieldScope &scope)
{
    static const QRegularExpression name(R"(\A[A-Za-z0-9_][A-Za-z0-9_.-]{0,62}\z)");
    static const QRegularExpression mac(R"(\A[0-9a-f]{2}(:[0-9a-f]{2}){5}\z)");

    const QString word = text.trimmed();
    if (word.isEmpty() && field.type != FieldType::Scalar && (field.type != FieldType::LongText || field.isRequired))
        return Error{Tr::tr("The value must not be blank.")};
    switch (field.type) {
    case FieldType::Text:
        if (std::ranges::any_of(word, [](QChar each) { return (each < ' ' && each != '\t') || each == '\x7f'; }))
            return notA(word, Tr::tr("one line of text"));
        return word;
    case FieldType::Name:
        return readMatching(word, name, Tr::tr("a name of at most 63 ASCII letters, digits, '_', '.' or '-'"));
    case FieldType::Choice:
        if (const auto choice = findIgnoringCase(word, field.choices))
            return *choice;
        return Error{notA(word, Tr::tr("one of: %1").arg(field.choices.join(", "))).message +
                     didYouMean(word, field.choices)};
    case FieldType::Integer:
    case FieldType::Number:
        return readNumber(word, field);
    case FieldType::Boolean:
        if (const auto value = plain(word).toBoolean())
            return QString::fromLatin1(*value ? "true" : "false");
        return notA(word, Tr::tr("true or false"));
    case FieldType::Regex:
        LABGATE_TRY(checkRegex(text));
        return text;
    case FieldType::AsNumber:
        return readAsNumber(word);
    case FieldType::Community:
        return readCommunity(word);
    case FieldType::Mac:
        return readMatching(word.toLower(), mac, Tr::tr("a MAC address of six octets"));
    case FieldType::Address:
    case FieldType::Prefix:
    case FieldType::InterfaceAddress:
        return readAddress(word, field);
    case FieldType::Interface: {
        // A field whose choices name external nodes also takes a vendor's name, such as GigabitEthernet0/0/1.
        static const QRegularExpression vendors(R"(\A[A-Za-z][A-Za-z-]{0,31}\d[\w./:]{0,31}\z)");
        return field.choices.contains(u"external") && word.contains(vendors) ? word : readInterface(word);
    }
    case FieldType::Node:
        return readNode(word, field.choices, scope);
    case FieldType::NodeOrAddress:
        if (scope.nodeTypes.contains(word))
            return word;
        if (const auto address = IpAddress::parse(word))
            return address->toString();
        return Error{notA(word, Tr::tr("a node or a single IP address")).message +
                     didYouMean(word, scope.nodeTypes.keys())};
    case FieldType::Endpoint:
        if (!word.contains(':'))
            return notA(word, Tr::tr("of the form node:interface"));
        LABGATE_TRY(readNode(word.section(':', 0, 0), {}, scope));
        LABGATE_TRY(readInterface(word.section(':', 1)));
        return word;
    case FieldType::TestName:
        if (!scope.tests.contains(word))
            return Error{Tr::tr("There is no test '%1'.").arg(word) + didYouMean(word, scope.tests.values())};
        return word;
    default:
        return text;
    }
}

} // namespace labgate
