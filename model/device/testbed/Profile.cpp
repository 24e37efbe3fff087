#include "Profile.h"

#include "core/Address.h"
#include "core/Tr.h"
#include "device/ReadOnly.h"

namespace labgate {
namespace {

/// A rejection comes at once. Further down, the same words are a quotation from a log or a config.
QByteArray headOf(const QByteArray &output)
{
    constexpr int lines = 5;
    qsizetype end = 0;
    for (int i = 0; i < lines && end >= 0; ++i)
        end = output.indexOf('\n', end + 1);
    return output.left(end < 0 ? 4096 : std::min<qsizetype>(end, 4096));
}

/// Where the JSON starts, if nothing but `%` lines stands before it and it holds something.
std::optional<qsizetype> jsonAfterWarnings(const QByteArray &output)
{
    static const QRegularExpression warnings(R"(\A(?:\s*+%.*+\n)++\s*+(?=[{\[]\s*+[^\s}\]]))");
    const qsizetype start = warnings.match(QString::fromLatin1(output.left(4096))).capturedEnd();
    return start > 0 && parseJson(QByteArrayView(output).sliced(start)) ? std::optional(start) : std::nullopt;
}

} // namespace

bool isVtyshLine(const QString &command)
{
    static const QRegularExpression verb(R"((?i)\A\s*(show|clear|write|(no )?debug)\s)");
    return command.contains(verb);
}

QString Profile::inOwnWords(const QString &command) const
{
    const auto words =
        programs.isEmpty() && command.trimmed().startsWith(u"vtysh ") ? splitCommand(command) : QStringList();
    return words && words->size() == 3 && words->at(1) == u"-c" ? words->last() : command;
}

Result<> Profile::checkReadOnly(const QString &command) const
{
    // A command line acts on '?' and on control characters as they are typed.
    static const QRegularExpression keystroke(R"([\p{Cc}\p{Zl}\p{Zp}?])");
    static const QRegularExpression savedFrrConfig(R"(\A(ls /etc/frr|cat /etc/frr/[\w-]+\.conf)\z)");
    const QString line = command.trimmed();
    if (line.contains(keystroke))
        return badInput(Tr::tr("A command must not hold '?', a line break or another control character."));
    if (const auto match = neverReadOnly.match(line); match.hasMatch())
        return badInput(
            Tr::tr("'%1' is not read-only on %2, because of '%3'.").arg(line, name, match.captured().trimmed()));
    const bool isOtherVtyshVerb = isVtyshLine(line) && !line.startsWith(u"show", Qt::CaseInsensitive);
    if (!programs.isEmpty() && !isOtherVtyshVerb) {
        LABGATE_TRY(splitCommand(line));
        if (line.contains(readOnly) || (hasVtysh() && line.contains(savedFrrConfig)))
            return {};
        const QString whole = hasVtysh() && isVtyshLine(line) ? vtyshCommand(line) : line;
        LABGATE_TRY(readOnlyWords(whole, {.vtysh = hasVtysh(), .nft = programs.contains(u"nft"), .probes = true}));
        return {};
    }
    if (!line.contains(readOnly))
        return badInput(Tr::tr("'%1' is not on the list of read-only commands for %2.").arg(line, name));
    return {};
}

Result<QStringList> Profile::programWords(const QString &command) const
{
    if (auto probe = isProbe(command) ? readOnlyWords(command, {.probes = true}) : Error())
        return probe;
    auto words = splitCommand(command);
    if (words && hasVtysh() && isVtyshLine(command))
        return QStringList{"vtysh", "-c", command.trimmed()};
    return words;
}

QString Profile::errorIn(const QByteArray &output) const
{
    return error.match(QString::fromUtf8(output)).captured().trimmed();
}

QString Profile::remarkIn(const QByteArray &output) const
{
    QStringList lines = QString::fromUtf8(output).split('\n');
    lines.removeIf([this](const QString &line) { return line.contains(harmless) || line.contains(decoration); });
    return lines.join(' ').simplified().left(400);
}

Reply Profile::judged(Reply reply) const
{
    const QByteArray head = headOf(reply.output);
    if (const QString line = errorIn(head); !line.isEmpty()) {
        reply.complaint = line;
        return reply;
    }
    if (const auto start = head.trimmed().startsWith('%') ? jsonAfterWarnings(reply.output) : std::nullopt) {
        reply.errors += reply.output.first(*start);
        reply.output.remove(0, *start);
    }
    // That a leading '%' is a complaint holds beyond FRR.
    if (const QString line = frrComplaint(reply.output); !line.isEmpty() && !line.contains(nothingThere))
        reply.complaint = line;
    return reply;
}

Result<QString> Profile::pingCommand(const PingRequest &request) const
{
    static const QRegularExpression interfaceName(R"(\A[A-Za-z][\w./:-]*\z)");
    const auto address = IpAddress::parse(request.address);
    const bool fromAddress = IpAddress::parse(request.source).has_value();
    if (!ping.exists())
        return Error{Tr::tr("The profile %1 has no ping command.").arg(name)};
    if (!address || !(request.source.isEmpty() || fromAddress || request.source.contains(interfaceName)))
        return badInput(Tr::tr("A ping needs an IP address, and as its source an address or an interface."));
    QString command =
        ping[address->isIpv6() && ping["command6"].exists() ? QString("command6") : QString("command")].text();
    if (!request.source.isEmpty()) {
        const YamlNode &option = ping[fromAddress ? QString("from_address") : QString("from_interface")];
        if (!option.exists())
            return Error{Tr::tr("The profile %1 cannot ping from %2.").arg(name, request.source)};
        command += ' ' + option.text();
    }
    return command.replace("{address}", address->toString())
        .replace("{count}", QString::number(request.count))
        .replace("{seconds}", QString::number(request.secondsEach))
        .replace("{source}", request.source);
}

std::optional<int> Profile::pingAnswers(const QByteArray &output) const
{
    const QString text = QString::fromUtf8(output);
    if (ping["no_route"].exists() && text.contains(QRegularExpression(ping["no_route"].text())))
        return 0;
    bool found = false;
    const int count = QRegularExpression(ping["received"].text()).match(text).captured(1).toInt(&found);
    return found ? std::optional(count) : std::nullopt;
}

} // namespace labgate
