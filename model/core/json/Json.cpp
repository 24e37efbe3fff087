#include "Json.h"

#include "core/Limits.h"
#include "core/Tr.h"

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace labgate {
namespace {

enum class Layout { Compact, Indented, Canonical };

void writeString(QByteArray &out, boost::json::string_view text)
{
    out += boost::json::serialize(text);
}

void write(QByteArray &out, const Json &value, Layout layout, int depth)
{
    const auto breakLine = [&](int level) {
        if (layout != Layout::Compact)
            out.append('\n').append(qsizetype(level) * 2, ' ');
    };
    if (const JsonObject *object = value.if_object(); object && !object->empty()) {
        std::vector<const JsonObject::value_type *> members;
        for (const auto &member : *object)
            members.push_back(&member);
        if (layout == Layout::Canonical)
            std::ranges::sort(members, {}, [](const auto *member) { return member->key(); });
        for (const auto *member : members) {
            out += member == members.front() ? '{' : ',';
            breakLine(depth + 1);
            writeString(out, member->key());
            out += layout == Layout::Compact ? ":" : ": ";
            write(out, member->value(), layout, depth + 1);
        }
        breakLine(depth);
        out += '}';
    } else if (const JsonArray *array = value.if_array(); array && !array->empty()) {
        for (const Json &item : *array) {
            out += &item == &array->front() ? '[' : ',';
            breakLine(depth + 1);
            write(out, item, layout, depth + 1);
        }
        breakLine(depth);
        out += ']';
    } else if (value.is_double()) {
        // Boost would write 0.5 as 5E-1.
        const QByteArray digits = QByteArray::number(value.get_double(), 'g', QLocale::FloatingPointShortest);
        if (!std::isfinite(value.get_double()))
            out += "null";
        else
            out += digits.contains('.') || digits.contains('e') ? digits : digits + ".0";
    } else {
        out += boost::json::serialize(value);
    }
}

QString toQString(boost::json::string_view text)
{
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}

} // namespace

Json json(const QString &text)
{
    return Json(text.toStdString());
}

Json json(const QStringList &texts)
{
    return mapped<JsonArray>(texts, [&](const QString &text) { return json(text); });
}

Result<Json> parseJson(QByteArrayView text)
{
    boost::json::parse_options options;
    options.max_depth = limits::nesting;
    options.allow_invalid_utf8 = true; // Devices echo descriptions in whatever encoding they were typed.
    boost::json::error_code problem;
    Json value = boost::json::parse({text.data(), size_t(text.size())}, problem, {}, options);
    if (problem == boost::json::error::too_deep)
        return badInput(Tr::tr("Nesting is deeper than the limit of %1 levels.").arg(limits::nesting));
    if (problem)
        return badInput(QString::fromStdString(problem.message()));
    return value;
}

QByteArray compactJson(const Json &value)
{
    QByteArray out;
    write(out, value, Layout::Compact, 0);
    return out;
}

QByteArray indentedJson(const Json &value)
{
    QByteArray out;
    write(out, value, Layout::Indented, 0);
    return out;
}

QByteArray canonicalJson(const Json &value)
{
    QByteArray out;
    write(out, value, Layout::Canonical, 0);
    return out + '\n';
}

const Json &JsonView::value() const
{
    static const Json null;
    return m_value ? *m_value : null;
}

JsonView JsonView::operator[](const QString &key) const
{
    const Json *member = isObject() ? m_value->get_object().if_contains(key.toStdString()) : nullptr;
    return member ? JsonView(*member) : JsonView();
}

std::vector<JsonView> JsonView::items() const
{
    if (!isArray())
        return {};
    return {m_value->get_array().begin(), m_value->get_array().end()};
}

std::vector<std::pair<QString, JsonView>> JsonView::members() const
{
    std::vector<std::pair<QString, JsonView>> members;
    if (isObject()) {
        for (const auto &member : m_value->get_object())
            members.emplace_back(toQString(member.key()), member.value());
    }
    return members;
}

QString JsonView::text() const
{
    if (!m_value)
        return {};
    return m_value->is_string() ? toQString(m_value->get_string()) : QString::fromUtf8(compactJson(*m_value));
}

QStringList JsonView::texts() const
{
    return mapped(items(), &JsonView::text);
}

std::optional<qint64> JsonView::integer() const
{
    if (!m_value || !m_value->is_number())
        return std::nullopt;
    boost::json::error_code problem;
    const auto number = m_value->to_number<std::int64_t>(problem);
    return problem ? std::nullopt : std::optional<qint64>(number);
}

} // namespace labgate
