#include "SeriesLog.h"

#include "core/Tr.h"
#include "core/secrets/Sealing.h"

#include <QDir>

namespace labgate {

Result<SeriesLog::ByDevice *> SeriesLog::open(const QString &prefix)
{
    if (const auto known = m_logs.find(prefix); known != m_logs.end())
        return &known->second;
    if (prefix.isEmpty() || prefix.contains('/'))
        return badInput(Tr::tr("'%1' cannot name a series log.").arg(prefix));
    ByDevice log;
    QFile file(path(prefix));
    if (!m_folder.isEmpty() && file.exists() && !file.open(QIODevice::ReadOnly))
        return Error{Tr::tr("Cannot read %1: %2").arg(file.fileName(), file.errorString())};
    for (int number = 1; file.isOpen() && !file.atEnd(); ++number) {
        const QByteArray line = file.readLine().trimmed();
        if (line.isEmpty())
            continue;
        auto record = parseJson(line);
        if (record && mayHoldSealed(line))
            record = unsealed(*record);
        if (!record)
            return record.error().withContext(file.fileName() + ':' + QString::number(number));
        const QString device = JsonView(*record)["device"].text();
        log[device][JsonView(*record)["series"].text().mid(device.size() + 2).toStdString()] = *record;
    }
    return &(m_logs[prefix] = std::move(log));
}

Result<JsonObject> SeriesLog::latest(const QString &prefix, const QString &device)
{
    const std::lock_guard lock(m_mutex);
    const auto log = LABGATE_GET(open(prefix));
    return (*log)[device];
}

Result<> SeriesLog::append(const QString &prefix, const QString &device, const QString &key, const JsonObject &record,
                           const Sealer &sealer)
{
    const std::lock_guard lock(m_mutex);
    const auto log = LABGATE_GET(open(prefix));
    (*log)[device][key.toStdString()] = record;
    if (m_folder.isEmpty())
        return {};
    // A later run compares with this record, so a mask in it would change that run's verdict.
    const auto stored = LABGATE_GET(sealer.sealed(record));
    QDir().mkpath(m_folder);
    QFile file(path(prefix));
    if (!file.open(QIODevice::Append) || file.write(compactJson(stored) + '\n') < 0 || !file.flush())
        return Error{Tr::tr("Cannot write %1: %2").arg(file.fileName(), file.errorString())};
    return {};
}

} // namespace labgate
