#pragma once

#include "core/json/Json.h"

#include <map>
#include <mutex>

namespace labgate {

class Sealer;

/// The readings of volatile jobs, in `<folder>/<prefix>.jsonl`. Runs that share the folder share them.
class SeriesLog
{
public:
    explicit SeriesLog(QString folder) : m_folder(std::move(folder)) {}

    /// The last record of each of the device's series, by key.
    Result<JsonObject> latest(const QString &prefix, const QString &device);
    Result<> append(const QString &prefix, const QString &device, const QString &key, const JsonObject &record,
                    const Sealer &sealer);

private:
    using ByDevice = std::map<QString, JsonObject>;

    Result<ByDevice *> open(const QString &prefix);
    QString path(const QString &prefix) const { return m_folder + '/' + prefix + ".jsonl"; }

    QString m_folder;
    std::mutex m_mutex;
    std::map<QString, ByDevice> m_logs;
};

} // namespace labgate
