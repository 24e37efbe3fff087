#include "Variables.h"

#include "core/Tr.h"

#include <QRegularExpression>

namespace labgate {

Result<QString> substituteVariables(const QString &text, const QProcessEnvironment &environment)
{
    static const QRegularExpression reference(R"(\$\$\{|\$\{(?:([A-Za-z_][A-Za-z0-9_]*+)(?::-([^}]*+))?\})?)");
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : reference.globalMatch(text)) {
        result += QStringView(text).sliced(done, match.capturedStart() - done);
        done = match.capturedEnd();
        const QString name = match.captured(1);
        const bool hasDefault = match.hasCaptured(2);
        if (match.capturedView() == u"$${") {
            result += "${";
        } else if (name.isEmpty() || match.capturedView(2).contains(u"${")) {
            return Error{Tr::tr("Write a variable as ${NAME} or ${NAME:-default}, and a literal '${' as '$${'."),
                         ErrorKind::Invalid};
        } else if (!hasDefault && !environment.contains(name)) {
            return Error{Tr::tr("The environment variable %1 is not set.").arg(name), ErrorKind::Invalid};
        } else {
            const QString value = environment.value(name);
            result += value.isEmpty() ? match.captured(2) : value;
        }
    }
    return result + text.sliced(done);
}

} // namespace labgate
