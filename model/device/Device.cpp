#include "Device.h"

#include "core/secrets/Masking.h"

namespace labgate {

Result<> Reply::accepted() const
{
    if (wasRolledBack)
        return Error{complaint};
    if (!complaint.isEmpty())
        return Error{Tr::tr("The command was rejected: %1").arg(complaint)};
    if (status == 0)
        return {};
    return Error{Tr::tr("The command was rejected with status %1: %2").arg(QString::number(status), refusal())};
}

QString Reply::refusal() const
{
    if (!complaint.isEmpty() || status == 0)
        return complaint;
    return QString::fromUtf8((errors.trimmed().isEmpty() ? output : errors).left(400)).trimmed().section('\n', 0, 0);
}

Result<Reply> Device::read(const QString &command, const RunContext &context, Milliseconds timeout)
{
    LABGATE_TRY(checkReadOnly(command));
    context.report(event::CommandSent{m_name, maskSecrets(command)});
    return reported(sendRead(command, context, timeout), context);
}

Result<Reply> Device::apply(const Change &change, const RunContext &context, Milliseconds timeout)
{
    context.report(event::CommandSent{m_name, maskSecrets(change.text)});
    return reported(sendChange(change, context, timeout), context);
}

Result<Reply> Device::reported(Result<Reply> reply, const RunContext &context) const
{
    if (reply && context.listener) {
        for (const QByteArray &stream : {reply->output, reply->errors}) {
            if (!stream.isEmpty())
                context.report(event::OutputArrived{m_name, maskSecrets(stream)});
        }
    }
    return reply;
}

bool Reply::saysUnsupported() const
{
    static const QRegularExpression words(
        "invalid input|(unknown|ambiguous|incomplete|invalid) command|syntax error|is not running|unconverted command|"
        "(instance|process) not found|not (active|enabled)|no bgp (process|neighbors)",
        QRegularExpression::CaseInsensitiveOption);
    return (complaint + QString::fromUtf8(errors.left(400) + output.left(400))).contains(words);
}

bool isShortForKeyword(const QString &word, const QString &keyword)
{
    return keyword.startsWith(word, Qt::CaseInsensitive) &&
           (word.size() == keyword.size() || (word.size() > 1 && keyword.back().isLetter()));
}

} // namespace labgate
