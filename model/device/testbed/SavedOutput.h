#pragma once

#include "Profile.h"
#include "Testbed.h"

#include <mutex>

// Saved output is a folder for each device, with a file for each command: `r1/show_ip_route.txt`.
namespace labgate {

/// A testbed of the folder's devices, with their platforms and groups.
Result<Testbed> savedTestbed(const QString &folder);

/// One device of such a testbed. A command that was not saved gives an error of the kind Invalid.
/// What it is given must outlive it.
std::unique_ptr<Device> savedDevice(const Testbed &testbed, const TestbedDevice &device,
                                    const Result<Profile> &profile);

/// A command's output from a file, without the prompts that were copied with it. Fails if the first prompt shows
/// another command, since a filtered table would pass for a whole one.
Result<QByteArray> readSavedOutput(const QString &path, const QString &command);

/// That output as a session would give it: judged, and without the platform's decoration around it.
Reply savedReply(const Profile &profile, const QByteArray &output);

/// Other devices, whose answers are saved into a folder.
class OutputRecorder : public DeviceSet
{
public:
    /// Fails if the folder holds something already. The testbed describes the devices.
    static Result<std::unique_ptr<OutputRecorder>> start(DeviceSet &devices, const Testbed &testbed,
                                                         const QString &folder);

    OutputRecorder(DeviceSet &devices, QString folder) : m_devices(devices), m_folder(std::move(folder)) {}
    Result<Device *> device(const QString &name) override;
    void prepare(const QStringList &names, const RunContext &context) override { m_devices.prepare(names, context); }
    /// For each device of which something could not be read or written, the first cause. Ask when all reads are over.
    QStringList failures() const;

private:
    DeviceSet &m_devices;
    const QString m_folder;
    std::mutex m_mutex;
    std::map<QString, std::unique_ptr<Device>> m_recording;
};

} // namespace labgate
