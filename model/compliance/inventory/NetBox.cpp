#include "NetBox.h"

#include "core/Limits.h"
#include "core/Tr.h"
#include "core/secrets/Masking.h"
#include "device/http/Exchange.h"
#include "device/secrets/Keychain.h"

#include <QRegularExpression>
#include <QSet>

namespace labgate::compliance {
namespace {

constexpr std::chrono::minutes pagePatience{2};
constexpr qsizetype devicesInOneQuery = 100;
constexpr qint64 mostRecords = 1'000'000;
const QString devicesPath = "dcim/devices/";

Result<QUrl> apiOf(const QString &address)
{
    static const QRegularExpression tail(R"(/*(/api)?/*\z)");
    QUrl url(address.contains("://") ? address : "https://" + address);
    if (!url.isValid() || url.host().isEmpty() || !url.userInfo().isEmpty() || url.hasQuery() ||
        !QStringList{"http", "https"}.contains(url.scheme()))
        return badInput(Tr::tr("Give NetBox's address as https://HOST, without a user or a query."));
    url.setPath(url.path().remove(tail) + "/api/");
    return url;
}

struct Filter {
    QString key;
    QString value;

    QString query() const
    {
        return QString::fromLatin1(QUrl::toPercentEncoding(key) + '=' + QUrl::toPercentEncoding(value));
    }

    /// A filter of the same field that keeps no device if this one rightly keeps them all.
    Filter opposite() const
    {
        static const QRegularExpression negation(R"(__n\z|(?<=__)n(?=i))");
        static const QHash<QString, QString> otherTruth{{"true", "false"}, {"false", "true"}};
        if (key.contains(negation))
            return {QString(key).remove(negation), value};
        return {key, otherTruth.value(value.toLower(), "no-device-has-this-value")};
    }
};

Result<std::vector<Filter>> filtersIn(const QStringList &texts)
{
    std::vector<Filter> filters;
    for (const QString &text : texts) {
        filters.push_back({text.section('=', 0, 0), text.section('=', 1)});
        if (filters.back().key.isEmpty() || filters.back().value.trimmed().isEmpty())
            return badInput(Tr::tr("Write a filter as KEY=VALUE, such as site=oslo."));
    }
    return filters;
}

class Api
{
public:
    Api(QUrl base, const NetBoxRequest &request, RunContext context)
        : m_base(std::move(base)), m_context(std::move(context)),
          m_exchange{.request = {"GET"},
                     .headers = {{"accept", "application/json"}},
                     .trustedFile = request.trustedFile,
                     .connectTimeout = std::chrono::seconds(15)}
    {
    }

    void setToken(const QString &token)
    {
        registerSecret(token);
        // Version 2 tokens, since NetBox 4.5, have this prefix and are bearer tokens.
        m_exchange.headers["authorization"] =
            (token.startsWith(u"nbt_") ? "Bearer " + token : "Token " + token).toUtf8();
    }

    bool wasRefused() const { return m_status == 401 || m_status == 403; }
    /// NetBox knows a filter of the last query, and does not take its value.
    bool wasValueRejected() const { return m_status == 400; }

    Result<qint64> count(const QString &path, const QString &filter)
    {
        const auto page = LABGATE_GET(get(path, filter + (filter.isEmpty() ? QString() : "&") + "brief=1&limit=1"));
        return JsonView(page)["count"].integer().value_or(0);
    }

    /// Adds the records of every page.
    Result<> list(const QString &path, const QString &filters, JsonArray &records)
    {
        QSet<qint64> ids;
        for (QString query = filters + (filters.isEmpty() ? QString() : "&") + "limit=1000";;) {
            auto page = LABGATE_GET(get(path, query));
            const JsonView view(page);
            const qsizetype before = ids.size();
            for (const JsonView record : view["results"].items()) {
                if (const qint64 id = record["id"].integer().value_or(-1); !ids.contains(id)) {
                    ids << id;
                    records.push_back(record.value());
                }
            }
            const bool isLast = view["next"].value().is_null();
            // A record that is added or deleted between two pages shifts the others, and one would be lost in silence.
            if (isLast ? ids.size() != view["count"].integer().value_or(ids.size()) : ids.size() == before)
                return Error{Tr::tr("The pages of %1 do not add up; was NetBox being edited? Try again.").arg(path)};
            if (isLast)
                return {};
            if (qint64(records.size()) > mostRecords)
                return Error{Tr::tr("%1 has more than %L2 records. Narrow the import with --filter.")
                                 .arg(path)
                                 .arg(mostRecords)};
            // Only the link's query is used. Its host may be anyone's, and behind a proxy is often wrong.
            query = QUrl(view["next"].text()).query(QUrl::FullyEncoded);
            m_context.report(event::PhaseBegan{Tr::tr("Reading %1: %2").arg(path).arg(records.size())});
        }
    }

private:
    Result<Json> get(const QString &path, const QString &query)
    {
        QUrl url = m_base.resolved(QUrl(path));
        const QString place = url.toString();
        url.setQuery(query);
        const auto response = m_exchange.run(url, pagePatience, m_context.stop);
        m_status = response ? response->status : 0;
        if (!response)
            return response.error().withContext(place);
        auto body = parseJson(response->body);
        if (!response->location.isEmpty())
            return Error{
                Tr::tr("%1 redirects to %2. If that is your NetBox, give its address.")
                    .arg(place, url.resolved(response->location).toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery))};
        if (response->status != 200) {
            const QString detail = !body                                ? response->reason
                                   : JsonView(*body)["detail"].exists() ? JsonView(*body)["detail"].text()
                                                                        : JsonView(*body).text();
            return Error{QString("%1: HTTP %2, %3")
                             .arg(place, QString::number(response->status), maskSecrets(detail).left(300))};
        }
        if (!body || !JsonView(*body)["results"].isArray())
            return Error{Tr::tr("%1 did not answer as NetBox's API does.").arg(place)};
        return body;
    }

    QUrl m_base;
    RunContext m_context;
    Exchange m_exchange;
    int m_status = 0;
};

/// NetBox passes over a filter that it does not know, and its schema lacks those of custom fields. So each filter has
/// to show its effect: it leaves a device out, or its opposite leaves out all of them.
Result<> checkApplied(Api &api, const Filter &filter)
{
    const auto kept = LABGATE_GET(api.count(devicesPath, filter.query()));
    const auto all = LABGATE_GET(api.count(devicesPath, {}));
    if (kept < all)
        return {};
    const auto others = api.count(devicesPath, filter.opposite().query());
    if (others ? *others == 0 : api.wasValueRejected())
        return {};
    LABGATE_TRY(others);
    return badInput(Tr::tr("NetBox ignores the filter %1=%2, and would give every device. Use a filter of its device "
                           "list, such as site=oslo.")
                        .arg(filter.key, filter.value));
}

/// Reads the devices, which also shows whether the token is good. The keychain has one token for each address.
Result<> listDevices(Api &api, const QUrl &base, const NetBoxRequest &request, Prompter &prompter, JsonArray &devices,
                     const std::stop_token &stop)
{
    const auto filters = LABGATE_GET(filtersIn(request.filters));
    const QString key = "NetBox token for " + base.toString();
    const auto attempt = [&](const QString &token, bool keeps) -> Result<> {
        static const QRegularExpression form(R"(\A[\x21-\x7e]+\z)");
        if (!token.contains(form))
            return badInput(Tr::tr("A token is one word of ASCII characters."));
        api.setToken(token);
        devices.clear();
        QStringList query;
        for (const Filter &filter : filters) {
            LABGATE_TRY(checkApplied(api, filter));
            query << filter.query();
        }
        LABGATE_TRY(api.list(devicesPath, query.join('&'), devices));
        if (const Result<> kept = keeps ? keychain::write(key, token, stop) : Result<>(); !kept)
            prompter.warn(Tr::tr("The token was not kept, since the keychain failed: %1").arg(kept.error().message));
        return {};
    };
    if (!request.token.isEmpty())
        return attempt(request.token.trimmed(), request.remembersToken);
    Result<> listed =
        badInput(Tr::tr("There is no token for %1. Run this in a terminal to be asked, or set NETBOX_TOKEN.")
                     .arg(base.toString()));
    if (const auto stored = keychain::read(key, stop)) {
        listed = attempt(*stored, false);
        if (!api.wasRefused())
            return listed;
    }
    const auto answer = prompter.askSecret({Tr::tr("NetBox token"), base.host(), api.wasRefused()}, stop);
    return answer ? attempt(answer->secret.trimmed(), true) : listed;
}

} // namespace

Result<NetBoxImport> importNetBox(const NetBoxRequest &request, Prompter &prompter, const RunContext &context)
{
    const auto base = LABGATE_GET(apiOf(request.address));
    Api api(base, request, context);
    JsonArray devices;
    LABGATE_TRY(listDevices(api, base, request, prompter, devices, context.stop));
    QStringList ids;
    for (const Json &device : devices)
        ids << "device_id=" + QString::number(JsonView(device)["id"].integer().value_or(0));
    JsonArray interfaces;
    JsonArray addresses;
    for (qsizetype first = 0; first < ids.size(); first += devicesInOneQuery) {
        context.report(event::PhaseBegan{Tr::tr("Reading interfaces: %1 of %2 devices").arg(first).arg(ids.size())});
        const QString query = ids.mid(first, devicesInOneQuery).join('&');
        LABGATE_TRY(api.list("dcim/interfaces/", query, interfaces));
        LABGATE_TRY(api.list("ipam/ip-addresses/", query, addresses));
    }
    NetBoxImport imported = testbedFromNetBox(devices, interfaces, addresses);
    if (imported.deviceCount == 0)
        return Error{Tr::tr("NetBox shows no named device to this token with these filters.")};
    if (imported.testbed.toUtf8().size() > limits::fileBytes)
        return Error{Tr::tr("The testbed would be larger than the limit of %1 MB. Narrow the import with --filter.")
                         .arg(limits::fileBytes / limits::megabyte)};
    return imported;
}

} // namespace labgate::compliance
