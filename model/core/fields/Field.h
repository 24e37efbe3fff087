#pragma once

#include "core/json/Json.h"

#include <limits>
#include <vector>

namespace labgate {

enum class FieldType {
    Text,             ///< One line that is not blank.
    LongText,         ///< Any text, line breaks included.
    Name,             ///< Letters, digits, '_', '.' and '-': safe in a path, a command and a config line.
    Choice,           ///< One of `choices`, in any letter case.
    Integer,          ///< Within `minimum` and `maximum`.
    Number,           ///< Likewise.
    Boolean,          ///< true or false.
    Scalar,           ///< Text, a number or a boolean, told apart by YAML's quoting.
    Regex,            ///< In Python's syntax.
    Command,          ///< A command for the node named beside it.
    AsNumber,         ///< Plain or dotted.
    Community,        ///< 65000:100 or a well-known name.
    Mac,              ///< Six octets.
    Address,          ///< IPv4 or IPv6, as `family` allows.
    Prefix,           ///< A network; host bits are cleared.
    InterfaceAddress, ///< An address with its prefix length.
    Interface,        ///< An interface name.
    Node,             ///< A declared node, of one of the types in `choices` if there are any.
    NodeOrAddress,    ///< Either.
    Endpoint,         ///< node:interface
    TestName,         ///< A declared test.
    Record,           ///< A mapping of `children`.
    OneOf,            ///< A mapping with exactly one of `children`.
    Table,            ///< A mapping with free keys: `children` holds the key's field, then the value's.
    Any,              ///< Kept as written.
};

enum class FieldShape { One, List, OneOrList };
enum class AddressFamily { Any, Ipv4, Ipv6 };
enum class UnknownKeys { Refuse, Warn };

/// The one description of a value in a file. Validation, forms, completion and listings all come from it.
struct Field {
    QString key;
    FieldType type = FieldType::Text;
    QString label;
    QString help;

    QStringList aliases;
    FieldShape shape = FieldShape::One;
    /// A required list must not be empty.
    bool isRequired = false;
    /// A mistake here is only a warning; the value is left out, and whoever needs it fails later.
    bool isDeferred = false;
    /// Forms keep it out of the way until asked.
    bool isAdvanced = false;
    /// Accepted in files but without effect, so forms do not offer it.
    bool isIgnored = false;
    /// Null for none.
    Json defaultValue;
    QStringList choices;
    double minimum = std::numeric_limits<double>::lowest();
    double maximum = std::numeric_limits<double>::max();
    AddressFamily family = AddressFamily::Any;
    std::vector<Field> children;
    UnknownKeys unknownKeys = UnknownKeys::Refuse;
    /// A Record may also be written as one line that matches this pattern, whose groups are its children in order.
    QString shorthand;

    Field(QString key, FieldType type, QString label = {}, QString help = {});
    Field(const Field &);
    Field(Field &&) noexcept;
    Field &operator=(const Field &);
    Field &operator=(Field &&) noexcept;
    ~Field();

    // These chain on a temporary: Field("port", FieldType::Integer).required().within(1, 65535)
    Field &&required() &&;
    Field &&deferred() &&;
    Field &&advanced() &&;
    Field &&ignored() &&;
    Field &&list() &&;
    Field &&oneOrList() &&;
    Field &&alias(const QStringList &names) &&;
    Field &&among(const QStringList &names) &&;
    Field &&byDefault(const Json &value) &&;
    Field &&within(double lowest, double highest) &&;
    Field &&only(AddressFamily addressFamily) &&;
    Field &&orShorthand(const QString &pattern) &&;
    Field &&of(std::vector<Field> fields, UnknownKeys unknown = UnknownKeys::Refuse) &&;
};

/// The field with this key or alias, or null.
const Field *findField(const std::vector<Field> &fields, const QString &key);

std::vector<Field> operator+(std::vector<Field> first, const std::vector<Field> &second);

/// The description as data, for listings.
Json describeField(const Field &field);

} // namespace labgate
