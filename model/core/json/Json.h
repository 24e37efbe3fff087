#pragma once

#include "core/Result.h"

#include <QStringList>

#include <boost/json/value.hpp>

#include <optional>
#include <vector>

namespace labgate {

/// Objects keep their key order and are hashed; 64-bit integers stay exact.
using Json = boost::json::value;
using JsonObject = boost::json::object;
using JsonArray = boost::json::array;

Json json(const QString &text);
Json json(const QStringList &texts);

Result<Json> parseJson(QByteArrayView text);

/// On one line, keys in their own order.
QByteArray compactJson(const Json &value);

/// Keys sorted, two-space indent and one final newline: equal values give equal bytes.
QByteArray canonicalJson(const Json &value);

/// Reads a value without checking each step: whatever is absent is a missing view, and so is all below it.
/// The value must outlive the view.
class JsonView
{
public:
    JsonView() = default;
    JsonView(const Json &value) : m_value(&value) {}
    JsonView(Json &&) = delete;

    bool exists() const { return m_value != nullptr; }
    bool isObject() const { return m_value && m_value->is_object(); }
    bool isArray() const { return m_value && m_value->is_array(); }
    /// Null if missing.
    const Json &value() const;

    JsonView operator[](const QString &key) const;
    std::vector<JsonView> items() const;
    std::vector<std::pair<QString, JsonView>> members() const;

    /// A string's content, or any other value as compact JSON; empty if missing.
    QString text() const;
    /// The same, but null is empty too.
    QString textOrEmpty() const { return value().is_null() ? QString() : text(); }
    QStringList texts() const;
    std::optional<qint64> integer() const;
    bool isTrue() const { return m_value && m_value->is_bool() && m_value->get_bool(); }

private:
    const Json *m_value = nullptr;
};

/// Two-space indent, keys in their own order, and no final newline.
QByteArray indentedJson(const Json &value);

} // namespace labgate
