#include "MaskedJson.h"

#include "KnownSecrets.h"
#include "Masking.h"
#include "SecretVocabulary.h"

#include <algorithm>
#include <cctype>

namespace labgate {
namespace {

std::string_view viewOf(const QByteArray &key)
{
    return {key.data(), size_t(key.size())};
}

/// Parsers put a namespace or a path before the name.
std::string_view lastName(const QByteArray &key)
{
    return viewOf(key).substr(viewOf(key).find_last_of(" .:/@#") + 1);
}

bool isSingleWord(std::string_view text)
{
    return std::ranges::all_of(text, [](char c) {
        return std::isalnum(uchar(c)) != 0 || std::string_view("_-./:").find(c) != std::string_view::npos;
    });
}

void maskInPlace(Json &value)
{
    // Relearning and replaying find by these what they must run.
    static const vocabulary::WordSet references(
        "id test_id scenario scenario_id phase group filtered_by_name filtered_by_tag input_dir");
    if (JsonObject *members = value.if_object()) {
        for (auto &member : *members) {
            if (!member.value().is_string() || !references.has(member.key()))
                maskInPlace(member.value());
        }
    } else if (JsonArray *items = value.if_array()) {
        std::ranges::for_each(*items, maskInPlace);
    } else if (auto *text = value.if_string(); text && !isSingleWord(*text)) {
        const QByteArray masked = maskSecrets(QByteArray(text->data(), qsizetype(text->size())));
        *text = viewOf(masked);
    }
}

} // namespace

bool namesSecret(const QByteArray &key)
{
    return vocabulary::namesSecret(lastName(key));
}

QByteArray memberKey(const QByteArray &outerKey, const QByteArray &name)
{
    using namespace vocabulary;
    constexpr auto community = "snmp-community";
    if (!namesSnmp(viewOf(outerKey)) && !namesSnmp(viewOf(name)))
        return name;
    if (namesCommunity(lastName(name)) || (outerKey == community && namesIdentity(lastName(name))))
        return community;
    return "snmp/" + name;
}

Json maskedResult(Json result)
{
    maskInPlace(result);
    return result;
}

Json maskedData(const Json &value, const QByteArray &key, const KnownSecrets *known)
{
    const auto masked = [known](const QString &text) { return known ? known->masked(text) : maskSecrets(text); };
    if (value.is_string() || value.is_number()) {
        const QString text = JsonView(value).text();
        if (namesSecret(key) || (known && (value.is_string() || text.size() > 3) && known->contains(text.toUtf8())))
            return "********";
        return value.is_string() ? json(masked(text)) : value;
    }
    if (const JsonArray *items = value.if_array()) {
        return mapped<JsonArray>(*items, [&](const Json &item) { return maskedData(item, key, known); });
    }
    if (!value.is_object())
        return value;
    JsonObject object;
    for (const auto &[name, member] : JsonView(value).members())
        object[masked(name).toStdString()] = maskedData(member.value(), memberKey(key, name.toUtf8()), known);
    return object;
}

} // namespace labgate
