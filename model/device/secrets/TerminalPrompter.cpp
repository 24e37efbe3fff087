#include "TerminalPrompter.h"

#include "core/Tr.h"

#include <QFile>
#include <QRegularExpression>

#include <poll.h>
#include <termios.h>
#include <unistd.h>

namespace labgate {
namespace {

bool isYes(const QString &answer)
{
    return QStringList{"y", "yes"}.contains(answer.trimmed(), Qt::CaseInsensitive);
}

std::optional<QString> readLine(const std::stop_token &stop)
{
    constexpr int stopCheckMilliseconds = 100;
    QByteArray line;
    while (!stop.stop_requested()) {
        pollfd input{STDIN_FILENO, POLLIN, 0};
        if (poll(&input, 1, stopCheckMilliseconds) <= 0)
            continue;
        char character = 0;
        if (read(STDIN_FILENO, &character, 1) != 1)
            break;
        if (character == '\n')
            return QString::fromUtf8(line);
        line += character;
    }
    return std::nullopt;
}

} // namespace

std::optional<QString> TerminalPrompter::ask(QString question, Echo echo, const std::stop_token &stop)
{
    // A server words some questions, and must not steer the terminal with them.
    static const QRegularExpression control(R"([^\P{Cc}\n])");
    const std::scoped_lock lock(m_mutex);
    termios before{};
    if (tcgetattr(STDIN_FILENO, &before) != 0)
        return std::nullopt;
    // Not standard error, which may be on its way to a log while a person waits here.
    QFile terminal(QFile::decodeName(ttyname(STDIN_FILENO)));
    if (!terminal.open(QIODevice::WriteOnly | QIODevice::ExistingOnly | QIODevice::Unbuffered))
        return std::nullopt;
    m_makeRoom();
    termios during = before;
    if (echo == Echo::Off)
        during.c_lflag = (during.c_lflag & ~tcflag_t(ECHO)) | ECHONL;
    // Flushing drops what was typed before the question could be seen.
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &during);
    const auto restore = qScopeGuard([&] { tcsetattr(STDIN_FILENO, TCSANOW, &before); });
    terminal.write(question.replace(control, "?").toUtf8() + ' ');
    return readLine(stop);
}

std::optional<SecretAnswer> TerminalPrompter::askSecret(const SecretQuestion &question, const std::stop_token &stop)
{
    const QString form = question.wasRejected ? Tr::tr("That was rejected.\n%1 (%2):") : Tr::tr("%1 (%2):");
    const auto secret = ask(form.arg(question.label, question.device), Echo::Off, stop);
    return secret && !secret->isEmpty() ? std::optional(SecretAnswer{*secret}) : std::nullopt;
}

std::vector<size_t> TerminalPrompter::reviewHostKeys(const std::vector<UnknownHostKey> &keys,
                                                     const std::stop_token &stop)
{
    QString table = Tr::tr("These host keys are not known. Compare each fingerprint with the device's own.") + '\n';
    for (size_t i = 0; i < keys.size(); ++i) {
        const UnknownHostKey &key = keys[i];
        table += QString("%1  %2  %3  %4 %5\n")
                     .arg(QString::number(i + 1).rightJustified(4), key.devices.join(", ").leftJustified(16),
                          key.address.leftJustified(22), key.type, key.fingerprint);
    }
    const QString answer =
        ask(table + Tr::tr("Trust which? 'yes' for all, their numbers, or nothing for none:"), Echo::On, stop)
            .value_or(QString());
    const QStringList numbers = QString(answer).replace(',', ' ').split(' ');
    std::vector<size_t> trusted;
    for (size_t i = 0; i < keys.size(); ++i) {
        if (isYes(answer) || numbers.contains(QString::number(i + 1)))
            trusted.push_back(i);
    }
    return trusted;
}

bool TerminalPrompter::askYesOrNo(const QString &question, const std::stop_token &stop)
{
    return isYes(ask(question, Echo::On, stop).value_or(QString()));
}

} // namespace labgate
