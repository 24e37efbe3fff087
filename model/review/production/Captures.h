#pragma once

#include "device/Device.h"

#include <map>
#include <mutex>

// Saved output is a folder for each router, with a file for each command: `r1/show_ip_route_json.txt`.

namespace labgate::review {

/// Routers that answer from saved output. A command that was not saved gives an error of the kind Invalid.
class Captures : public DeviceSet
{
public:
    static Result<std::unique_ptr<Captures>> open(const QString &folder);

    QStringList names() const;
    Result<Device *> device(const QString &name) override;

private:
    QString m_folder;
    /// By their names in lower case.
    std::map<QString, std::unique_ptr<Device>> m_devices;
};

/// Other devices, whose answers are saved as Captures reads them.
class CaptureRecorder : public DeviceSet
{
public:
    CaptureRecorder(DeviceSet &devices, QString folder) : m_devices(devices), m_folder(std::move(folder)) {}

    Result<Device *> device(const QString &name) override;
    void prepare(const QStringList &names, const RunContext &context) override { m_devices.prepare(names, context); }

private:
    DeviceSet &m_devices;
    const QString m_folder;
    std::mutex m_mutex;
    std::map<QString, std::unique_ptr<Device>> m_recording;
};

} // namespace labgate::review
