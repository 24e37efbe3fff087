#pragma once

#include "checks/PathTrace.h"
#include "core/system/Delay.h"

#include <QMap>
#include <QObject>

namespace labgate {

class Faults;
class LabController;

/// What the user does to the warm lab by hand: faults, captures and path traces.
class LabActions : public QObject
{
    Q_OBJECT

public:
    explicit LabActions(LabController &controller, QObject *parent = nullptr);
    /// Captures that are running are saved.
    ~LabActions() override;

    void setLinkState(const std::vector<Port> &ports, bool up);
    void setLoss(const std::vector<Port> &ports, int percent);
    void setNodeState(const QString &node, bool running);
    void restore();
    /// Stopping it, or the lab, writes a file below `labs/captures/`.
    void setCapturing(const Port &port, bool capturing);
    void trace(const QString &from, const QString &to);

signals:
    void done(const QString &message);
    void failed(const QString &message);
    void capturesChanged(const QStringList &endpoints);
    /// Whole records of a pcap file, without its header.
    void packetsArrived(const QString &endpoint, const QByteArray &records);
    void captureSaved(const QString &path, const QString &message);
    void traced(const std::vector<labgate::ForwardingPath> &paths);

private:
    struct Recording;

    void change(const QString &description, const std::function<Result<>(Lab &, const RunContext &)> &work);
    void changePorts(const QString &description, const std::vector<Port> &ports,
                     const std::function<Result<>(Faults &, const Port &, const RunContext &)> &work);
    void finishCapture(const QString &endpoint);
    void finishCaptures();
    void deliverPackets();
    void report(const Error &error);

    LabController &m_controller;
    QMap<QString, std::shared_ptr<Recording>> m_recordings;
    Delay m_delivery{100, [this] { deliverPackets(); }};
};

} // namespace labgate
