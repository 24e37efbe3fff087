#include "DeviceState.h"

#include "core/Diagnostic.h"
#include "core/Tr.h"
#include "device/ReadOnly.h"

namespace labgate::state {
namespace {

const QString defaultVrf = "default";

bool isUnavailable(const Error &error)
{
    return error.kind == ErrorKind::Absent || error.kind == ErrorKind::Invalid;
}

bool saysNothing(const Way &way, const Reply &reply)
{
    constexpr qsizetype longestStatement = 4096;
    if (reply.output.size() > longestStatement)
        return false;
    const QString statement = QString::fromUtf8(reply.output + reply.errors).remove('\r').trimmed();
    return std::ranges::any_of(way.nothing,
                               [&](const QRegularExpression &pattern) { return statement.contains(pattern); });
}

QStringList wordsOf(const QString &command)
{
    // A topology's checks wrap a router's command in vtysh, which a vendor's device is sent without.
    const auto words = command.trimmed().startsWith(u"vtysh ") ? splitCommand(command) : QStringList();
    QString line = words && words->size() == 3 ? words->last() : command;
    return line.replace('|', " | ").simplified().split(' ');
}

/// An empty VRF stands for all.
bool covers(const Way &way, const QString &vrf)
{
    if (!way.topic->has("vrf") || way.topic->name == u"vrfs")
        return true;
    if (way.vrfs == Way::Vrfs::Named)
        return !vrf.isEmpty() && vrf != defaultVrf;
    return way.vrfs != Way::Vrfs::Default || vrf == defaultVrf;
}

void append(Answer &whole, Answer part)
{
    std::ranges::move(part.records, std::back_inserter(whole.records));
    whole.unplaced = distinct(whole.unplaced + part.unplaced);
    whole.gaps = distinct(whole.gaps + part.gaps);
}

void dropRecords(Answer &answer, const auto &isUnwanted)
{
    JsonArray &records = answer.records;
    records.erase(
        std::ranges::remove_if(records, [&](const Json &record) { return isUnwanted(JsonView(record)); }).begin(),
        records.end());
}

void keepFamily(Answer &answer, AddressFamily family)
{
    if (family != AddressFamily::Any)
        dropRecords(answer, [&](JsonView record) {
            return record["prefix"].text().contains(':') != (family == AddressFamily::Ipv6);
        });
}

/// By name and not by position, so that a path into them means the same object at the next reading.
Json byName(const Topic &topic, JsonArray records)
{
    if (topic.identity && topic.identity->isEmpty())
        return records.empty() ? Json() : std::move(records.front());
    JsonObject named;
    for (Json &record : records) {
        QStringList words;
        for (const QString &field :
             topic.hasFamilies() ? QStringList{"prefix"} : without(*topic.identity, {"vrf", "address"}))
            words << JsonView(record)[field].text();
        if (const QString vrf = JsonView(record)["vrf"].text(); words.isEmpty())
            words << vrf;
        else if (!vrf.isEmpty() && vrf != defaultVrf && (topic.hasFamilies() || topic.identity->contains(u"vrf")))
            words << "vrf" << vrf;
        Json &place = named[words.join(' ').simplified().toStdString()];
        if (topic.hasFamilies())
            (place.is_null() ? place.emplace_array() : place.get_array()).push_back(std::move(record));
        else
            place = std::move(record);
    }
    return named;
}

class StateReader
{
public:
    StateReader(const QString &platform, const Query &query, const Ask &ask)
        : m_platform(platform), m_query(query), m_ask(ask)
    {
    }

    Result<Answer> read()
    {
        m_topic = LABGATE_GET(topicNamed(m_query.topic));
        const bool wantsBoth = m_topic->hasFamilies() && m_query.family == AddressFamily::Any;
        Answer answer = LABGATE_GET(readFamily(wantsBoth ? AddressFamily::Ipv4 : m_query.family));
        if (wantsBoth)
            LABGATE_TRY(addOrNoteGap(answer, readFamily(AddressFamily::Ipv6), "IPv6"));
        // A device answers for a VRF that it lacks much as for an empty one.
        if (answer.records.empty() && m_topic->has("vrf") && !m_query.vrf.isEmpty() && m_query.vrf != defaultVrf) {
            const QStringList names = LABGATE_GET(vrfNames());
            if (!names.contains(m_query.vrf))
                return Error{Tr::tr("The device has no VRF '%1'.").arg(m_query.vrf) + didYouMean(m_query.vrf, names)};
        }
        return answer;
    }

private:
    static Result<> addOrNoteGap(Answer &whole, Result<Answer> part, const QString &what)
    {
        if (part)
            append(whole, *std::move(part));
        else if (isUnavailable(part.error()))
            whole.gaps << part.error().withContext(what).message;
        else
            return part.error();
        return {};
    }

    Result<Reply> ask(const QString &command)
    {
        if (!m_replies.contains(command))
            m_replies.emplace(command, m_ask(command));
        return m_replies.at(command);
    }

    const Result<Answer> &vrfs()
    {
        if (!m_vrfs)
            m_vrfs = readState(m_platform, {"vrfs"}, m_ask);
        return *m_vrfs;
    }

    Result<QStringList> vrfNames()
    {
        LABGATE_TRY(vrfs());
        LABGATE_TRY(vrfs()->understood());
        return without(mapped(vrfs()->records, [](const Json &record) { return JsonView(record)["vrf"].text(); }),
                       {defaultVrf});
    }

    Result<Answer> readFamily(AddressFamily family)
    {
        Result<Answer> atOnce = readScope(m_query.vrf, family);
        if (atOnce || !m_query.vrf.isEmpty() || !m_topic->has("vrf") || m_topic->name == u"vrfs" ||
            !isUnavailable(atOnce.error()))
            return atOnce;
        Result<Answer> whole = readScope(defaultVrf, family);
        if (!whole)
            return isUnavailable(whole.error()) && atOnce.error().kind == whole.error().kind ? atOnce : whole;
        const Result<QStringList> names = vrfNames();
        if (!names)
            LABGATE_TRY(addOrNoteGap(*whole, names.error(), Tr::tr("other VRFs")));
        for (const QString &name : names ? *names : QStringList())
            LABGATE_TRY(addOrNoteGap(*whole, readScope(name, family), "VRF " + name));
        return whole;
    }

    Result<QString> commandOf(const Way &way, const QString &vrf) const
    {
        static const QRegularExpression word(R"(\A\w[\w.:/%@+-]*\z|\A::[\w:/]*\z)");
        const QHash<QString, QString> values{{"vrf", vrf}, {"prefix", m_query.prefix}, {"neighbor", m_query.neighbor}};
        const QString command = fillTemplate(
            way.command, [&](const QString &name) { return values[name].contains(word) ? values[name] : QString(); });
        if (command.isEmpty())
            return Error{Tr::tr("'%1' needs a name of one plain word.").arg(way.command)};
        return command;
    }

    Result<QByteArrayList> additionsTo(const Way &way, const Reply &first)
    {
        QByteArrayList outputs;
        for (const QString &command : first.accepted() && !saysNothing(way, first) ? way.adds : QStringList()) {
            const Result<Reply> reply = ask(command);
            if (!reply && reply.error().kind != ErrorKind::Invalid)
                return reply.error();
            if (reply && reply->accepted() && !reply->output.trimmed().isEmpty() && !saysNothing(way, *reply))
                outputs << reply->output;
        }
        return outputs;
    }

    /// Tries the ways in their order. Of their failures it reports the one that says most.
    Result<Answer> readScope(const QString &vrf, AddressFamily family)
    {
        const auto &ways = waysOf(m_platform, *m_topic);
        LABGATE_TRY(ways);
        std::optional<Error> failure;
        bool hadWildcard = false;
        for (const Way &way : *ways) {
            if (!covers(way, vrf) || (way.family != AddressFamily::Any && way.family != family))
                continue;
            const QString command = LABGATE_GET(commandOf(way, vrf));
            const Result<Reply> reply = ask(command);
            // Only a device's own words can say that it lacks something.
            if (!reply && reply.error().kind == ErrorKind::Absent)
                return Error{reply.error().message};
            if (!reply && reply.error().kind != ErrorKind::Invalid)
                return reply.error();
            Result<Answer> answer =
                reply ? readReply(way, *reply, command, LABGATE_GET(additionsTo(way, *reply))) : reply.error();
            if (answer)
                return narrowed(*std::move(answer), way, vrf, family);
            // No file has a '*' in its name, so the next command is the one to ask people for.
            if ((std::exchange(hadWildcard, command.contains('*')) && failure->kind == ErrorKind::Invalid) ||
                !failure || (isUnavailable(*failure) && !isUnavailable(answer.error())) ||
                (failure->kind == ErrorKind::Invalid && answer.error().kind == ErrorKind::Absent))
                failure = answer.error();
        }
        return failure.value_or(Error{
            Tr::tr("The reader for %1 has no command for %2 here.").arg(m_platform, m_topic->name), ErrorKind::Absent});
    }

    Result<Answer> narrowed(Answer answer, const Way &way, const QString &vrf, AddressFamily family)
    {
        if (m_topic->hasFamilies())
            keepFamily(answer, family);
        if (!m_topic->has("vrf") || m_topic->name == u"vrfs")
            return answer;
        if (way.vrfs == Way::Vrfs::ByInterface && !answer.records.empty() && !LABGATE_GET(placeInVrfs(answer))) {
            const QString gap = Tr::tr("Nothing shows which VRF each interface is in.");
            if (!vrf.isEmpty() && vrf != defaultVrf)
                return badInput(gap);
            answer.gaps << gap;
            return answer;
        }
        if (!vrf.isEmpty())
            dropRecords(answer, [&](JsonView record) { return record["vrf"].text() != vrf; });
        return answer;
    }

    /// Returns whether the device tells.
    Result<bool> placeInVrfs(Answer &answer)
    {
        if (!vrfs())
            return isUnavailable(vrfs().error()) ? Result<bool>(false) : vrfs().error();
        answer.unplaced += vrfs()->unplaced;
        QHash<QString, QString> owners;
        bool hasOthers = false;
        for (const JsonView vrf : vrfs()->records) {
            hasOthers |= vrf["vrf"].text() != defaultVrf;
            for (const QString &interface : vrf["interfaces"].texts())
                owners[interface.toLower()] = vrf["vrf"].text();
        }
        if (hasOthers && owners.isEmpty())
            return false;
        for (Json &record : answer.records)
            record.get_object().emplace("vrf",
                                        json(owners.value(JsonView(record)["interface"].text().toLower(), defaultVrf)));
        return true;
    }

    const QString &m_platform;
    const Query &m_query;
    const Ask &m_ask;
    const Topic *m_topic = nullptr;
    std::map<QString, Result<Reply>> m_replies;
    std::optional<Result<Answer>> m_vrfs;
};

} // namespace

Ask askingOnce(Device &device, const RunContext &context)
{
    return [&device, context, replies = std::make_shared<std::map<QString, Result<Reply>>>()](const QString &command) {
        if (!replies->contains(command))
            replies->emplace(command, device.read(command, context));
        return replies->at(command);
    };
}

Result<Answer> readState(const QString &platform, const Query &query, const Ask &ask)
{
    return StateReader(platform, query, ask).read();
}

Result<std::vector<const Way *>> waysForCommand(const QString &platform, const QString &command)
{
    const QStringList typed = wordsOf(command);
    std::vector<const Way *> found;
    for (const Topic &topic : topics()) {
        const auto &ways = waysOf(platform, topic);
        LABGATE_TRY(ways);
        // A keyword fits better than a place for a name: `vrf all` is not the VRF "all".
        const Way *best = nullptr;
        for (const Way &way : *ways) {
            static const QRegularExpression address(R"(\A[\da-fA-F]*[.:])");
            const bool fits =
                std::ranges::equal(typed, wordsOf(way.command), [](const QString &word, const QString &own) {
                    return own.startsWith('{') ? own == u"{vrf}" || word.contains(address)
                                               : isShortForKeyword(word, own);
                });
            if (fits && (!best || way.command.count('{') < best->command.count('{')))
                best = &way;
        }
        if (best)
            found.push_back(best);
    }
    if (found.empty())
        return Error{Tr::tr("The reader for %1 does not know the command '%2'.").arg(platform, command),
                     ErrorKind::Absent};
    return found;
}

Result<Answer> readReply(const Way &way, const Reply &reply, const QString &command, const QByteArrayList &additions)
{
    if (saysNothing(way, reply))
        return Answer();
    if (const Result<> accepted = reply.accepted(); !accepted)
        return Error{accepted.error().message, reply.saysUnsupported() ? ErrorKind::Absent : ErrorKind::Failed}
            .withContext(command);
    if (reply.output.trimmed().isEmpty())
        return Error{Tr::tr("The device printed nothing.")}.withContext(command);
    if (way.unfit && QString::fromUtf8(reply.output).contains(*way.unfit))
        return Error{Tr::tr("This form of the output does not show enough."), ErrorKind::Absent}.withContext(command);
    const QString vrf = way.vrfs == Way::Vrfs::Named ? wordsOf(command).value(wordsOf(way.command).indexOf(u"{vrf}"))
                        : way.vrfs == Way::Vrfs::ByInterface ? QString()
                                                             : defaultVrf;
    Answer answer = readOutput(way, QByteArrayList{reply.output} + additions, vrf);
    if (!way.lacks.isEmpty())
        answer.gaps << Tr::tr("'%1' does not show %2.").arg(command, way.lacks);
    // The table of another VRF would leave this one looking empty.
    const auto isElsewhere = [&](JsonView record) { return record["vrf"].text() != vrf; };
    if (way.topic->name == u"routes" && way.vrfs != Way::Vrfs::All && !answer.records.empty() &&
        std::ranges::all_of(answer.records, isElsewhere))
        answer.unplaced << Tr::tr("The output shows the VRF %1, and not %2.")
                               .arg(JsonView(answer.records.front())["vrf"].text(), vrf);
    keepFamily(answer, way.family);
    for (QString &line : answer.unplaced)
        line.prepend(command + ", ");
    return answer;
}

Result<Json> parsedForm(const QString &platform, const QString &command, const Reply &reply)
{
    JsonObject form;
    for (const Way *way : LABGATE_GET(waysForCommand(platform, command))) {
        Answer answer = LABGATE_GET(readReply(*way, reply, command));
        LABGATE_TRY(answer.understood());
        form[way->topic->name.toStdString()] = byName(*way->topic, std::move(answer.records));
    }
    return Json(std::move(form));
}

} // namespace labgate::state
