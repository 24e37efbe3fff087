#include "Broker.h"

#include "core/Tr.h"
#include "core/secrets/Masking.h"
#include "device/http/HttpClient.h"
#include "device/remote/TestbedDevices.h"
#include "jobs/archetypes/Archetypes.h"
#include "jobs/run/PlanNetwork.h"
#include "jobs/run/RunState.h"

namespace labgate::python {
namespace {

const QRegularExpression &lineBreak()
{
    static const QRegularExpression pattern(R"([\n\r])");
    return pattern;
}

/// A job finds a device's refusal in the output, wherever the device put it.
Json answerWith(const ReadReply &read, const QString &command)
{
    const Reply &reply = read.reply;
    const QString words = QString::fromUtf8(reply.accepted() ? reply.output : reply.output + reply.errors);
    return JsonObject{{"output", json(words.isEmpty() ? reply.complaint : words)},
                      {"elapsed_ms", read.elapsed.count()},
                      {"cached", read.isCached},
                      {"is_http", HttpRequest::parse(command).has_value()}};
}

bool isDenial(const Reply &reply)
{
    static const QRegularExpression words("authori[sz]|permission|denied|privilege|not (allowed|permitted)|forbidden",
                                          QRegularExpression::CaseInsensitiveOption);
    return reply.refusal().contains(words);
}

/// A key that spans lines and stands in the text. A value may be a whole block.
std::optional<QString> brokenIdentifierIn(JsonView parameters, const QString &text)
{
    const auto isBroken = [&](const QString &name) { return name.trimmed().contains(lineBreak()); };
    for (const auto &[key, member] : parameters.members()) {
        if (isBroken(key) && text.simplified().contains(key.simplified()))
            return key;
        if (auto inner = brokenIdentifierIn(member, text))
            return inner;
    }
    return std::nullopt;
}

} // namespace

std::optional<Change> Broker::changeIn(JsonView request) const
{
    const QString operation = request["op"].text();
    const QString name = request["device"].text();
    const Change change{operation == u"edit" ? Change::Kind::Config : Change::Kind::Command, request["text"].text(),
                        request["questions"].texts()};
    if (operation == u"edit" || operation == u"interact")
        return change;
    // Without the device or its connection, reading gives the reason, and nobody is asked for approval in vain.
    const auto device = m_test.network().device(name);
    const bool lacksSsh = m_test.network().isReal(name) && !HttpRequest::parse(change.text) &&
                          !m_test.network().testbed()->testbed().takesCommands(name);
    return !device || lacksSsh || (*device)->checkReadOnly(change.text) ? std::nullopt : std::optional(change);
}

Result<Json> Broker::read(JsonView request)
{
    const QString device = request["device"].text();
    const QString command = request["text"].text();
    const CacheUse use = request["bust_cache"].isTrue()                      ? CacheUse::Renew
                         : request["use_cache"].isTrue() && !m_bypassesCache ? CacheUse::Shared
                                                                             : CacheUse::Bypass;
    const auto read = m_test.read(device, command, use);
    m_observations.noteReading(device, command, read);
    if (!read)
        return read.error().withContext(device);
    {
        const std::lock_guard lock(m_mutex);
        m_lastReads[{device, command}] = {device, command, evidenceOf(read->reply), {}, read->elapsed, read->isCached};
    }
    const Result<> accepted = read->reply.accepted();
    // A parser finds nothing in a denial, which a job would take for an empty table.
    if (isDenial(read->reply))
        m_test.check(Status::Error, device, "COMMAND_REJECTED", command + ": " + accepted.error().message);
    if (!accepted && HttpRequest::parse(command))
        return accepted.error().withContext(device + ": " + command);
    return answerWith(*read, command);
}

Result<Json> Broker::support(JsonView request)
{
    const QStringList devices = request["devices"].texts();
    const QString command = request["text"].text();
    JsonObject reasons;
    std::ignore = forEachParallel(size_t(devices.size()), m_test.run().deviceWidth(), [&](size_t i) -> Result<> {
        // Any other trouble shows when the job reads for itself.
        const QString &device = devices[qsizetype(i)];
        if (const auto read = m_test.read(device, command);
            read && !read->reply.accepted() && read->reply.saysUnsupported()) {
            const std::lock_guard lock(m_mutex);
            m_lastReads[{device, command}] = {device, command, evidenceOf(read->reply)};
            reasons[device.toStdString()] = json(Tr::tr("Device does not support '%1'").arg(command));
        }
        return {};
    });
    return Json(std::move(reasons));
}

void Broker::drop(JsonView request)
{
    m_test.dropCached(request["device"].text(), request["text"].text());
}

Result<> Broker::checkIsOneChange(JsonView request, const Change &change) const
{
    if (change.text.trimmed().isEmpty())
        return Error{Tr::tr("The job sent an empty command.")};
    if (request["op"].text() == u"execute" && !HttpRequest::parse(change.text) && change.text.contains(lineBreak())) {
        return Error{Tr::tr("Nothing was sent: execute() takes one line, not '%1'. Use edit() or send_interactive().")
                         .arg(change.text.simplified())};
    }
    const auto parameters = m_test.parameters();
    if (const auto identifier = parameters ? brokenIdentifierIn(*parameters, change.text) : std::nullopt)
        return Error{Tr::tr("Nothing was sent: the identifier '%1' spans lines.").arg(identifier->simplified())};
    return {};
}

Broker::Sent Broker::fail(const Error &error)
{
    // A rejection has failed the test, and is the reason why nothing more is sent.
    if (m_wasRejected)
        m_test.check(Status::Info, {}, {}, error.message);
    m_test.edit([&](PlanTestResult &result) {
        if (result.cause == PlanCause::None && !m_wasRejected && error.kind != ErrorKind::Cancelled)
            result.end(PlanCause::ExecutionError, error.message);
    });
    return {error, true};
}

Broker::Sent Broker::send(JsonView request, const Change &change, bool isCleanup)
{
    static const QRegularExpression reload(R"(\A(reload|request system reboot)\b)");
    const QString device = request["device"].text();
    for (const QString &secret : request["secrets"].texts())
        registerSecret(secret);
    const bool disconnects = request["op"].text() == u"interact" || change.text.contains(reload);
    const auto sentSoFar = [this] {
        size_t count = 0;
        m_test.edit([&](const PlanTestResult &result) { count = result.sent.size(); });
        return count;
    };
    const size_t before = sentSoFar();
    const auto start = Clock::now();
    const Result<> isSound = checkIsOneChange(request, change);
    const Result<Reply> reply = isSound ? m_test.sendUnplanned(device, change, disconnects) : isSound.error();
    const Result<> accepted = reply ? reply->accepted() : reply.error();
    if (!accepted && isCleanup && before > 0) {
        m_test.run().noteNotRestored({{device, m_test.network().typedLines({{device, change}}, device),
                                       accepted.error().message, m_test.network().promptOf(device)}});
        m_hasNotedRestores = true;
    }
    const bool wasSent = sentSoFar() > before;
    if (wasSent) {
        const std::lock_guard lock(m_mutex);
        m_sent << Key{device, change.text.simplified()};
    }
    // Whether the device came back is for the job to find out.
    if (!reply && disconnects && wasSent && reply.error().kind == ErrorKind::Failed)
        return {reply.error().withContext(device)};
    if (!reply)
        return fail(reply.error().withContext(device + ": " + change.text.simplified()));
    m_wasRejected |= !accepted;
    return {answerWith({*reply, since(start)}, change.text)};
}

void Broker::record(JsonView evidence)
{
    const QString device = evidence["device"].text();
    const QString command = evidence["text"].text();
    const std::lock_guard lock(m_mutex);
    if (m_sent.contains({device, command.simplified()}) && evidence["parsed"].value().is_null())
        return;
    m_recorded << Key{device, command} << Key{device, "GET " + command};
    m_test.record({device, command, evidenceOf({evidence["output"].text().toUtf8()}), evidence["parsed"].value(),
                   Milliseconds(evidence["elapsed_ms"].integer().value_or(0)), evidence["cached"].isTrue()});
}

void Broker::recordTheRest()
{
    const std::lock_guard lock(m_mutex);
    for (auto &[key, execution] : m_lastReads) {
        if (!m_recorded.contains(key))
            m_test.record(std::move(execution));
    }
}

} // namespace labgate::python
