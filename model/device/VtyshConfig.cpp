#include "VtyshConfig.h"

#include "ReadOnly.h"
#include "config/prediction/Prediction.h"
#include "core/Tr.h"

#include <QRegularExpression>

namespace labgate {
namespace {

using Role = TypedLine::Role;

/// One call must fit in an SSH request and end within the time-out.
constexpr size_t mostLinesInCall = 200;
constexpr qsizetype mostCharactersInCall = 24'000;

/// Whether FRR either takes the line or makes vtysh stop with an error. After any other line vtysh may print a refusal
/// and go on, so nothing follows such a line in the same call.
bool failsLoudly(const TypedLine &typed)
{
    static const QRegularExpression loud(
        R"(\A(no )?((ip|ipv6) (prefix-list|route)|(ipv6 |mac )?access-list|bgp (as-path access|(ext|large-)?community)-list|)"
        R"(route-map \S+ (permit|deny)|description|interface|router bgp|address-family|)"
        R"(neighbor \S+ (remote-as|peer-group|description|activate|route-map|prefix-list|filter-list))( |\z))");
    const bool isInRouteMap = typed.context.value(0).startsWith(u"route-map ");
    return typed.role == Role::Exit || typed.role == Role::Comment || isInRouteMap || typed.line.contains(loud);
}

/// What vtysh is told for the line, or nothing. Each call stays in configuration mode from start to end.
QString wordsFor(const TypedLine &typed)
{
    if (typed.role == Role::Comment || typed.role == Role::Exit)
        return {};
    return typed.role == Role::Command && !typed.line.startsWith(u"do ") ? "do " + typed.text : typed.text;
}

/// The commands of one call. Each line is sent in the section that the grammar gives it.
struct Call {
    QStringList commands{"configure terminal"};
    /// For each command, the position of the line that it is sent for.
    std::vector<size_t> owners;
    size_t end = 0;
};

Call callFrom(const std::vector<TypedLine> &lines, size_t begin, const std::function<bool(size_t position)> &mayGoOn)
{
    Call call{.owners = {begin}, .end = begin};
    QStringList open;
    qsizetype characters = 0;
    while (call.end < lines.size() && call.end - begin < mostLinesInCall && characters < mostCharactersInCall) {
        const size_t position = call.end++;
        const TypedLine &typed = lines[position];
        const QString words = wordsFor(typed);
        if (words.isEmpty())
            continue;
        for (; open != typed.context.mid(0, open.size()); open.removeLast())
            call.commands << "exit";
        call.commands << typed.context.mid(open.size()) << words;
        call.owners.resize(size_t(call.commands.size()), position);
        open = typed.contextAfter();
        characters += words.size();
        if (!mayGoOn(position))
            break;
    }
    return call;
}

/// What `vtysh -E` printed after each command that it got to.
QStringList answersIn(const QByteArray &output, const QStringList &commands)
{
    QStringList answers;
    for (const QString &line : QString::fromUtf8(output).split('\n')) {
        if (answers.size() < commands.size() && line.endsWith("# " + commands[answers.size()]))
            answers << QString();
        else if (!answers.isEmpty())
            answers.back() += line + '\n';
    }
    return answers;
}

class ConfigSender
{
public:
    ConfigSender(const Change &change, const Vtysh &vtysh)
        : m_change(change), m_vtysh(vtysh), m_lines(placeTypedLines(change.text, ConfigSyntax::Frr)),
          m_repeats(repeatsListEntry(m_lines, change.before.value_or(ConfigTree())))
    {
        m_reply.fates.assign(m_lines.size(), LineFate::Unsent);
    }

    Result<Reply> send()
    {
        for (size_t next = 0; next < m_lines.size() && m_reply.complaint.isEmpty();) {
            const Call call = callFrom(m_lines, next, [this](size_t position) {
                return m_vtysh.takesOptions && failsLoudly(m_lines[position]) && !m_repeats[position];
            });
            next = LABGATE_GET(sendCall(call, next));
        }
        return m_reply;
    }

private:
    /// Returns the position of the first line that vtysh did not get to.
    Result<size_t> sendCall(const Call &call, size_t begin)
    {
        const auto fates = m_reply.fates.begin();
        const QStringList options = m_vtysh.takesOptions ? QStringList{"-E"} : QStringList();
        const auto reply =
            LABGATE_GET(call.commands.size() > 1 ? m_vtysh.run(options + vtyshArguments(call.commands)) : Reply());
        QStringList answers = m_vtysh.takesOptions ? answersIn(reply.output, call.commands) : QStringList();
        if (answers.isEmpty()) {
            answers.resize(m_vtysh.takesOptions && reply.status != 0 ? 1 : call.commands.size());
            answers.back() = QString::fromUtf8(reply.output);
        }
        const auto errors = LABGATE_GET(ownErrors(reply.errors));
        answers.back() += errors;
        const bool stopped = reply.status != 0 || answers.size() < call.commands.size();
        const size_t end = stopped ? call.owners[size_t(answers.size() - 1)] + 1 : call.end;
        std::fill(fates + qsizetype(begin), fates + qsizetype(end), LineFate::Confirmed);

        m_now.reset();
        for (qsizetype i = 0; i < answers.size(); ++i) {
            const size_t position = call.owners[size_t(i)];
            const bool isOwnLine = call.commands[i] == wordsFor(m_lines[position]);
            QString answer = answers[i].trimmed();
            if (answer.isEmpty() && isOwnLine && m_repeats[position])
                answer = Tr::tr("FRR drops an entry that its list has under another number. Remove that one first.");
            const bool hasFailed = stopped && i == answers.size() - 1;
            if (answer.isEmpty() && !hasFailed)
                continue;
            m_reply.output += answer.toUtf8() + '\n';
            // FRR even reports failure for some lines that work, such as removing the address of a port that is shut.
            const bool isHopeless = hasFailed && (!isOwnLine || m_lines[position].role != Role::Statement);
            const auto wasTaken = LABGATE_GET(isHopeless ? false : isTaken(m_lines[position], answer));
            if (wasTaken)
                continue;
            m_reply.fates[position] = LineFate::Rejected;
            if (m_reply.complaint.isEmpty())
                m_reply.complaint = m_lines[position].text + ": " +
                                    (answer.isEmpty() ? Tr::tr("FRR gave no reason.") : answer.simplified().left(400));
        }
        return end;
    }

    /// Without what the shell, sudo or vtysh prints at every start.
    Result<QString> ownErrors(const QByteArray &errors)
    {
        QByteArrayList lines = errors.trimmed().split('\n');
        if (!errors.trimmed().isEmpty() && !m_usualErrors) {
            const auto idle = LABGATE_GET(m_vtysh.run(vtyshArguments({"show version"})));
            m_usualErrors = idle.status == 0 ? idle.errors.split('\n') : QByteArrayList();
        }
        lines.removeIf([this](const QByteArray &line) { return m_usualErrors && m_usualErrors->contains(line); });
        return QString::fromUtf8(lines.join('\n'));
    }

    Result<bool> isTaken(const TypedLine &typed, const QString &answer)
    {
        if (typed.role == Role::Command)
            return frrComplaint(answer.toUtf8()).isEmpty();
        if (!m_now) {
            const auto shown = LABGATE_GET(m_vtysh.run(vtyshArguments({"show running-config"})));
            const auto tree = parseRunningConfig(QString::fromUtf8(shown.output), ConfigSyntax::Frr);
            m_now = tree ? *tree : ConfigTree();
        }
        return !m_now->nodes.isEmpty() && tookEffect(typed, m_change.before ? &*m_change.before : nullptr, *m_now);
    }

    const Change &m_change;
    const Vtysh &m_vtysh;
    const std::vector<TypedLine> m_lines;
    const std::vector<bool> m_repeats;
    Reply m_reply;
    std::optional<QByteArrayList> m_usualErrors;
    /// The running config since the last call.
    std::optional<ConfigTree> m_now;
};

} // namespace

Result<Reply> sendToVtysh(const Change &change, const Vtysh &vtysh)
{
    return ConfigSender(change, vtysh).send();
}

QStringList vtyshArguments(const QStringList &lines)
{
    QStringList arguments;
    for (const QString &line : lines)
        arguments << "-c" << line;
    return arguments;
}

std::vector<QStringList> heedlessVtyshCalls(const QString &lines)
{
    const std::vector<TypedLine> placed = placeTypedLines(lines, ConfigSyntax::Frr);
    std::vector<QStringList> calls;
    for (size_t next = 0; next < placed.size();) {
        const Call call = callFrom(placed, next, [](size_t) { return true; });
        calls.push_back(QStringList{"--noerror"} + vtyshArguments(call.commands));
        next = call.end;
    }
    return calls;
}

std::optional<QString> configInVtyshCommand(const QString &command)
{
    static const QRegularExpression entering(R"(\Aconf\w*( t\w*)?\z)");
    // In a Unix shell these lines would run as programs, and `shutdown` is one.
    if (command.trimmed().section('\n', 0, 0).simplified().contains(entering) && command.trimmed().contains('\n'))
        return command.trimmed().section('\n', 1);
    const auto words = splitCommand(command);
    if (!words || words->size() < 5 || words->size() % 2 == 0 || words->front() != u"vtysh" ||
        !words->at(2).simplified().contains(entering))
        return std::nullopt;
    QStringList lines;
    for (qsizetype i = 1; i < words->size(); i += 2) {
        if (words->at(i) != u"-c")
            return std::nullopt;
        lines << words->at(i + 1);
    }
    return lines.mid(1).join('\n');
}

} // namespace labgate
