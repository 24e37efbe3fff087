#include "Change.h"

#include "core/system/Files.h"

namespace labgate {

const QStringList &lineFateKeys()
{
    static const QStringList keys{"confirmed", "rejected", "unknown", "unsent", "discarded"};
    return keys;
}

QStringList Change::lines() const
{
    QStringList all = unixText(text).chopped(1).split('\n');
    if (kind == Kind::Config)
        all.removeIf([](const QString &line) { return line.trimmed().isEmpty(); });
    return all;
}

QStringList shellWordsFor(const QString &text)
{
    return {"sh", text.trimmed().contains('\n') ? QString("-ec") : QString("-c"), text};
}

} // namespace labgate
