#include "YamlNode.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace labgate {

struct YamlNode::Data {
    Style style;
    std::variant<QString, std::vector<YamlNode>, std::vector<YamlEntry>> content;
};

YamlNode YamlNode::scalar(QString text, Style style, const SourceSpan &span)
{
    // Files repeat the same few keys and words, so sharing the recent ones saves most of a tree's memory.
    constexpr qsizetype longestShared = 64;
    thread_local std::array<std::shared_ptr<const Data>, 512> recent;
    YamlNode node;
    node.m_span = span;
    if (text.size() > longestShared) {
        node.m_data = std::make_shared<Data>(Data{style, std::move(text)});
        return node;
    }
    auto &slot = recent[(qHash(text) + size_t(style)) % recent.size()];
    if (!slot || slot->style != style || std::get<QString>(slot->content) != text)
        slot = std::make_shared<Data>(Data{style, std::move(text)});
    node.m_data = slot;
    return node;
}

YamlNode YamlNode::list(std::vector<YamlNode> items, const SourceSpan &span, Style style)
{
    YamlNode node;
    node.m_data = std::make_shared<Data>(Data{style, std::move(items)});
    node.m_span = span;
    return node;
}

YamlNode YamlNode::map(std::vector<YamlEntry> entries, const SourceSpan &span, Style style)
{
    YamlNode node;
    node.m_data = std::make_shared<Data>(Data{style, std::move(entries)});
    node.m_span = span;
    return node;
}

YamlNode YamlNode::fromJson(const Json &value, const SourceSpan &span)
{
    const JsonView view(value);
    if (view.isArray()) {
        std::vector<YamlNode> items;
        for (const JsonView item : view.items())
            items.push_back(fromJson(item.value(), span));
        return list(std::move(items), span);
    }
    if (view.isObject()) {
        std::vector<YamlEntry> entries;
        for (const auto &[key, member] : view.members())
            entries.push_back({scalar(key, Style::Plain, span), fromJson(member.value(), span)});
        return map(std::move(entries), span);
    }
    return scalar(view.text(), value.is_string() ? Style::DoubleQuoted : Style::Plain, span);
}

YamlNode::Type YamlNode::type() const
{
    return m_data ? Type(m_data->content.index() + 1) : Type::Missing;
}

bool YamlNode::isNull() const
{
    if (!isScalar() || style() != Style::Plain)
        return !exists();
    const QString &word = text();
    return word.isEmpty() || word == u"~" || word == u"null" || word == u"Null" || word == u"NULL";
}

YamlNode::Style YamlNode::style() const
{
    return m_data ? m_data->style : Style::Plain;
}

YamlNode YamlNode::aliasAt(const SourceSpan &span) const
{
    YamlNode alias = *this;
    alias.m_span = span;
    alias.m_isAlias = true;
    return alias;
}

const QString &YamlNode::text() const
{
    static const QString none;
    return isScalar() ? std::get<QString>(m_data->content) : none;
}

QStringList YamlNode::texts() const
{
    if (isScalar())
        return {text()};
    return mapped(items(), [](const YamlNode &item) { return item.text(); });
}

std::optional<qint64> YamlNode::toInteger() const
{
    // A leading zero is left out on purpose: YAML 1.1 reads 010 as 8, and people mean 10.
    static const QRegularExpression integer(R"(\A[-+]?(0|[1-9][0-9_]*|0x[0-9a-fA-F_]+)\z)");
    if (text().isEmpty() || text().front().isLetter() || !integer.match(text()).hasMatch())
        return std::nullopt;
    bool fits = false;
    const qint64 value = QString(text()).remove('_').toLongLong(&fits, 0);
    return fits ? std::optional(value) : std::nullopt;
}

std::optional<double> YamlNode::toNumber() const
{
    static const QRegularExpression decimal(R"(\A[-+]?([0-9]+\.[0-9]*|\.[0-9]+|[1-9](?=[eE][-+]))([eE][-+][0-9]+)?\z)");
    if (const auto whole = toInteger())
        return double(*whole);
    if (text().isEmpty() || text().front().isLetter() || !decimal.match(text()).hasMatch())
        return std::nullopt;
    bool fits = false;
    const double value = text().toDouble(&fits);
    return fits ? std::optional(value) : std::nullopt;
}

std::optional<bool> YamlNode::toBoolean() const
{
    const auto isAnyOf = [this](std::initializer_list<QStringView> words) {
        return std::ranges::any_of(words,
                                   [this](QStringView word) { return word.compare(text(), Qt::CaseInsensitive) == 0; });
    };
    if (isAnyOf({u"true", u"yes", u"on"}))
        return true;
    if (isAnyOf({u"false", u"no", u"off"}))
        return false;
    return std::nullopt;
}

std::span<const YamlNode> YamlNode::items() const
{
    return isList() ? std::span(std::get<std::vector<YamlNode>>(m_data->content)) : std::span<const YamlNode>();
}

std::span<const YamlEntry> YamlNode::entries() const
{
    return isMap() ? std::span(std::get<std::vector<YamlEntry>>(m_data->content)) : std::span<const YamlEntry>();
}

const YamlNode &YamlNode::operator[](const QString &key) const
{
    static const YamlNode missing;
    for (const YamlEntry &entry : entries()) {
        if (entry.key.text() == key)
            return entry.value;
    }
    return missing;
}

const YamlNode &YamlNode::anyCase(const QString &key) const
{
    for (const YamlEntry &entry : entries()) {
        if (entry.key.text().compare(key, Qt::CaseInsensitive) == 0)
            return entry.value;
    }
    return (*this)[key];
}

YamlNode YamlNode::with(const QString &key, const YamlNode &value) const
{
    std::vector<YamlEntry> changed(entries().begin(), entries().end());
    const auto found = std::ranges::find(changed, key, [](const YamlEntry &entry) { return entry.key.text(); });
    if (found == changed.end())
        changed.push_back({scalar(key, Style::Plain, value.span()), value});
    else
        found->value = value;
    return map(std::move(changed), m_span, style());
}

Json YamlNode::toJson() const
{
    if (isList()) {
        return mapped<JsonArray>(items(), [](const YamlNode &item) { return item.toJson(); });
    }
    if (isMap()) {
        JsonObject object;
        for (const YamlEntry &entry : entries())
            object[entry.key.text().toStdString()] = entry.value.toJson();
        return object;
    }
    if (isNull())
        return nullptr;
    if (style() == Style::Plain) {
        if (const auto value = toBoolean())
            return *value;
        if (const auto value = toInteger())
            return *value;
        if (const auto value = toNumber())
            return *value;
    }
    return json(text());
}

} // namespace labgate
