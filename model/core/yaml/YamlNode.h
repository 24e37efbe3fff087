#pragma once

#include "core/Diagnostic.h"
#include "core/json/Json.h"

#include <memory>
#include <span>

namespace labgate {

struct YamlEntry;

/// An immutable, cheaply copied YAML value that knows where it stands in the text.
/// Scalars stay as written until a reader asks for a type. Looking up what is absent gives a missing node.
class YamlNode
{
public:
    enum class Type { Missing, Scalar, List, Map };
    enum class Style { Plain, SingleQuoted, DoubleQuoted, BlockScalar, Block, Flow };

    YamlNode() = default;
    static YamlNode scalar(QString text, Style style, const SourceSpan &span = {});
    static YamlNode list(std::vector<YamlNode> items, const SourceSpan &span = {}, Style style = Style::Block);
    static YamlNode map(std::vector<YamlEntry> entries, const SourceSpan &span = {}, Style style = Style::Block);
    /// Every node of the result gets the span.
    static YamlNode fromJson(const Json &value, const SourceSpan &span = {});

    Type type() const;
    bool exists() const { return m_data != nullptr; }
    /// Missing, or written as nothing, `~` or `null`.
    bool isNull() const;
    bool isScalar() const { return type() == Type::Scalar; }
    bool isList() const { return type() == Type::List; }
    bool isMap() const { return type() == Type::Map; }
    Style style() const;

    /// From the node's anchor or tag, if any, to its last character. For an alias, the `*name`.
    const SourceSpan &span() const { return m_span; }
    /// The children of an alias have their spans at the anchor.
    bool isAlias() const { return m_isAlias; }
    YamlNode aliasAt(const SourceSpan &span) const;

    const QString &text() const;
    /// The texts of a list's items; a lone scalar gives a list of one.
    QStringList texts() const;
    std::optional<qint64> toInteger() const;
    std::optional<double> toNumber() const;
    /// YAML 1.1: true, yes, on and their opposites.
    std::optional<bool> toBoolean() const;
    qint64 integer(qint64 fallback = 0) const { return toInteger().value_or(fallback); }
    double number(double fallback = 0) const { return toNumber().value_or(fallback); }
    bool boolean(bool fallback = false) const { return toBoolean().value_or(fallback); }

    std::span<const YamlNode> items() const;
    /// The written entries in order, then those that `<<` brought in.
    std::span<const YamlEntry> entries() const;
    const YamlNode &operator[](const QString &key) const;
    /// For a lower-case key that may be written in any letter case.
    const YamlNode &anyCase(const QString &key) const;
    /// This mapping with one key set.
    YamlNode with(const QString &key, const YamlNode &value) const;

    /// Unquoted scalars become null, booleans and numbers where they look like them. Keys are always text.
    Json toJson() const;

private:
    struct Data;
    std::shared_ptr<const Data> m_data;
    SourceSpan m_span;
    bool m_isAlias = false;
};

struct YamlEntry {
    YamlNode key;
    YamlNode value;
    bool merged = false;
};

/// Parses one document, resolving aliases and `<<`. Text that is not YAML or is past a limit gives a missing node
/// and an error; empty text gives a null scalar. A repeated key is an error too, but the tree is still returned.
YamlNode parseYaml(const QString &text, Diagnostics &problems);

} // namespace labgate
