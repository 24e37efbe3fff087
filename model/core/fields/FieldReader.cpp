#include "FieldReader.h"

#include "core/Tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace labgate {
namespace {

using Style = YamlNode::Style;

QStringList keysOf(const std::vector<Field> &fields)
{
    return mapped(fields, &Field::key);
}

/// Keys match in any letter case where no field has the exact spelling.
const Field *fieldFor(const std::vector<Field> &fields, const YamlNode &key)
{
    const Field *exact = findField(fields, key.text());
    return exact ? exact : findField(fields, key.text().toLower());
}

YamlNode expandShorthand(const YamlNode &written, const Field &field)
{
    if (field.shorthand.isEmpty())
        return {};
    const auto match =
        QRegularExpression(QRegularExpression::anchoredPattern(field.shorthand)).match(written.text().trimmed());
    YamlNode record;
    for (int group = 1; group <= match.lastCapturedIndex(); ++group)
        record = record.with(field.children.at(size_t(group) - 1).key,
                             YamlNode::scalar(match.captured(group), Style::Plain, written.span()));
    return record.exists() ? YamlNode::map({record.entries().begin(), record.entries().end()}, written.span()) : record;
}

class Reader
{
public:
    Reader(const FieldScope &scope, Diagnostics &problems) : m_scope(scope), m_problems(problems) {}

    YamlNode read(const YamlNode &written, const Field &field)
    {
        if (field.shape == FieldShape::One || (field.shape == FieldShape::OneOrList && !written.isList()))
            return readOne(written, field);
        if (!written.isList())
            return report(written, field, Tr::tr("'%1' must be a list.").arg(field.key));
        if (field.isRequired && written.items().empty())
            return report(written, field, Tr::tr("'%1' must not be empty.").arg(field.key));
        std::vector<YamlNode> items;
        items.reserve(written.items().size());
        for (const YamlNode &item : written.items()) {
            if (YamlNode value = readOne(item, field); value.exists())
                items.push_back(std::move(value));
        }
        return YamlNode::list(std::move(items), written.span());
    }

    YamlNode readRecord(const YamlNode &written, const std::vector<Field> &fields, UnknownKeys unknownKeys)
    {
        std::vector<const YamlEntry *> given(fields.size());
        for (const YamlEntry &entry : written.entries()) {
            const Field *field = fieldFor(fields, entry.key);
            if (!field) {
                reportUnknown(entry.key, fields, unknownKeys);
                continue;
            }
            const YamlEntry *&slot = given[size_t(field - fields.data())];
            if (!slot || slot->value.isNull())
                slot = &entry;
            else if (!entry.value.isNull() && !meanTheSame(slot->value, entry.value))
                m_problems.error(entry.key.span(), Tr::tr("'%1' and '%2' are one field, but their values differ.")
                                                       .arg(slot->key.text(), entry.key.text()));
        }
        std::vector<YamlEntry> entries;
        entries.reserve(std::min(fields.size(), written.entries().size()));
        for (size_t i = 0; i < fields.size(); ++i) {
            const Field &field = fields[i];
            YamlNode value;
            if (given[i] &&
                (!given[i]->value.isNull() || (field.type == FieldType::Scalar && field.shape == FieldShape::One)))
                value = read(given[i]->value, field);
            else if (field.isRequired)
                report(given[i] ? given[i]->key : head(written), field,
                       (given[i] ? Tr::tr("'%1' has no value.") : Tr::tr("'%1' is missing.")).arg(field.key));
            else if (!field.defaultValue.is_null())
                value = YamlNode::fromJson(field.defaultValue, written.span());
            if (value.exists())
                entries.push_back({keyNode(field, given[i] ? given[i]->key : written), std::move(value)});
        }
        return YamlNode::map(std::move(entries), written.span());
    }

private:
    static const YamlNode &head(const YamlNode &map)
    {
        return map.entries().empty() || map.isAlias() ? map : map.entries().front().key;
    }

    static YamlNode keyNode(const Field &field, const YamlNode &place)
    {
        return YamlNode::scalar(field.key, Style::Plain, place.span());
    }

    static bool meanTheSame(const YamlNode &a, const YamlNode &b)
    {
        return a.isScalar() && b.isScalar() ? a.text() == b.text() : a.toJson() == b.toJson();
    }

    YamlNode report(const YamlNode &place, const Field &field, const QString &message)
    {
        m_problems.add(field.isDeferred ? Severity::Warning : Severity::Error, place.span(), message);
        return {};
    }

    void reportUnknown(const YamlNode &key, const std::vector<Field> &fields, UnknownKeys unknownKeys)
    {
        const QString hint = didYouMean(key.text(), keysOf(fields));
        if (unknownKeys == UnknownKeys::Warn)
            m_problems.warn(key.span(), Tr::tr("Unknown key '%1' has no effect.").arg(key.text()) + hint);
        else
            m_problems.error(key.span(), Tr::tr("Unknown key '%1'.").arg(key.text()) + hint);
    }

    /// Looking for the nearest spelling among thousands of names, thousands of times, would take seconds.
    const FieldScope &scopeFor(const YamlNode &written) const
    {
        constexpr int errorsWithHints = 100;
        static const FieldScope noNames;
        if (m_problems.errorCount() < errorsWithHints)
            return m_scope;
        const QString name = written.text().trimmed();
        return m_scope.nodeTypes.contains(name.section(':', 0, 0)) || m_scope.tests.contains(name) ? m_scope : noNames;
    }

    YamlNode readOne(const YamlNode &written, const Field &field)
    {
        if (field.type == FieldType::Any)
            return written;
        if (field.type == FieldType::Record || field.type == FieldType::OneOf || field.type == FieldType::Table)
            return readMapping(written, field);
        if (!written.isScalar())
            return report(written, field, Tr::tr("'%1' must be a single value here.").arg(field.key));
        if (field.type == FieldType::Scalar)
            return written;
        const auto text = readScalar(written.isNull() ? QString() : written.text(), field, scopeFor(written));
        if (!text)
            return report(written, field, field.key + ": " + text.error().message);
        const bool typed = field.type == FieldType::Integer || field.type == FieldType::Number ||
                           field.type == FieldType::Boolean || field.type == FieldType::AsNumber;
        return YamlNode::scalar(*text, typed ? Style::Plain : Style::DoubleQuoted, written.span());
    }

    YamlNode readMapping(const YamlNode &written, const Field &field)
    {
        if (field.type == FieldType::OneOf)
            return readOneOf(written, field);
        if (field.type == FieldType::Record && (written.isMap() || written.isNull()))
            return readRecord(written, field.children, field.unknownKeys);
        if (const YamlNode expanded = expandShorthand(written, field); expanded.exists())
            return readRecord(expanded, field.children, field.unknownKeys);
        if (!written.isMap()) {
            return report(written, field,
                          field.type == FieldType::Table ? Tr::tr("'%1' must be a mapping.").arg(field.key)
                                                         : Tr::tr("'%1' must be a mapping, with keys from: %2.")
                                                               .arg(field.key, keysOf(field.children).join(", ")));
        }
        std::vector<YamlEntry> entries;
        for (const YamlEntry &entry : written.entries()) {
            YamlEntry row{readOne(entry.key, field.children.front()), read(entry.value, field.children.back())};
            if (row.key.exists() && row.value.exists())
                entries.push_back(std::move(row));
        }
        return YamlNode::map(std::move(entries), written.span());
    }

    YamlNode readOneOf(const YamlNode &written, const Field &field)
    {
        const QStringList keys = keysOf(field.children);
        const QString demand = Tr::tr("'%1' needs exactly one of: %2.").arg(field.key, keys.join(", "));
        if (written.entries().size() != 1)
            return report(written.entries().size() > 1 ? written.entries()[1].key : written, field, demand);
        const YamlEntry &entry = written.entries().front();
        const Field *chosen = fieldFor(field.children, entry.key);
        if (!chosen) {
            const QString hint = didYouMean(entry.key.text(), keys);
            return report(entry.key, field,
                          Tr::tr("Unknown key '%1'.").arg(entry.key.text()) + (hint.isEmpty() ? ' ' + demand : hint));
        }
        YamlNode value = read(entry.value, *chosen);
        return value.exists() ? YamlNode::map({{keyNode(*chosen, entry.key), std::move(value)}}, written.span())
                              : YamlNode();
    }

    const FieldScope &m_scope;
    Diagnostics &m_problems;
};

} // namespace

YamlNode readField(const YamlNode &written, const Field &field, const FieldScope &scope, Diagnostics &problems)
{
    return Reader(scope, problems).read(written, field);
}

YamlNode readRecord(const YamlNode &written, const std::vector<Field> &fields, UnknownKeys unknownKeys,
                    const FieldScope &scope, Diagnostics &problems)
{
    return Reader(scope, problems).readRecord(written, fields, unknownKeys);
}

} // namespace labgate
