#include "LabActions.h"

#include "LabController.h"
#include "core/Tr.h"
#include "core/system/Files.h"
#include "document/TopologyDocument.h"
#include "lab/Lab.h"
#include "lab/faults/Faults.h"
#include "lab/probes/Capture.h"

namespace labgate {

struct LabActions::Recording {
    LiveTarget live;
    QString path;
    std::mutex mutex;
    /// The records that the window has yet to be given.
    QByteArray arrived;
    /// Touched only in the lane of changes.
    std::unique_ptr<Capture> capture;

    QByteArray takeArrived()
    {
        const std::lock_guard lock(mutex);
        return std::exchange(arrived, {});
    }
};

namespace {

Result<const Port *> portInLab(const Lab &lab, const Port &port)
{
    if (const Port *found = lab.topology().port(port.node, port.interface))
        return found;
    return Error{Tr::tr("The running lab has no %1. Boot it again to get the file's links.").arg(port.endpoint())};
}

QString nameOf(const std::vector<Port> &ports)
{
    return mapped(ports, &Port::endpoint).join(QString(" – "));
}

} // namespace

LabActions::LabActions(LabController &controller, QObject *parent) : QObject(parent), m_controller(controller)
{
    connect(&controller, &LabController::labEnding, this, &LabActions::finishCaptures);
}

LabActions::~LabActions()
{
    blockSignals(true);
    finishCaptures();
}

void LabActions::report(const Error &error)
{
    if (error.kind != ErrorKind::Cancelled)
        emit failed(error.message);
}

void LabActions::change(const QString &description, const std::function<Result<>(Lab &, const RunContext &)> &work)
{
    m_controller.withTarget(LabController::Need::Lab, [=, this](const Result<LiveTarget> &live) {
        if (!live)
            return report(live.error());
        m_controller.markExploratory();
        Workers &workers = m_controller.workers();
        const RunContext context = workers.context(live->stop);
        const auto settle = [=, this, &workers](const Result<> &changed) {
            if (!changed)
                return report(changed.error());
            emit done(description);
            m_controller.countErrands(1);
            workers.start(
                Lane::Reads, [=] { return live->lab->settle(context); }, this,
                [this](const auto &settled) {
                    m_controller.countErrands(-1);
                    if (!settled)
                        report(settled.error());
                });
        };
        workers.start(Lane::Changes, [=] { return work(*live->lab, context); }, this, settle);
    });
}

void LabActions::changePorts(const QString &description, const std::vector<Port> &ports,
                             const std::function<Result<>(Faults &, const Port &, const RunContext &)> &work)
{
    change(description, [=](Lab &lab, const RunContext &context) -> Result<> {
        for (const Port &port : ports) {
            const auto found = LABGATE_GET(portInLab(lab, port));
            LABGATE_TRY(work(lab.faults(), *found, context));
        }
        return {};
    });
}

void LabActions::setLinkState(const std::vector<Port> &ports, bool up)
{
    changePorts((up ? tr("Brought %1 up") : tr("Took %1 down")).arg(nameOf(ports)), ports,
                [up](Faults &faults, const Port &port, const RunContext &context) -> Result<> {
                    if (!up)
                        return faults.setDown(port, context);
                    LABGATE_TRY(faults.setUp(port, context));
                    return {};
                });
}

void LabActions::setLoss(const std::vector<Port> &ports, int percent)
{
    changePorts(tr("Set the loss on %1 to %2%").arg(nameOf(ports)).arg(percent), ports,
                [percent](Faults &faults, const Port &port, const RunContext &context) {
                    return faults.shape(port, Shaping::Loss, percent, context);
                });
}

void LabActions::setNodeState(const QString &node, bool running)
{
    change((running ? tr("Started %1") : tr("Stopped %1")).arg(node), [=](Lab &lab, const RunContext &context) {
        return running ? lab.faults().startNode(node, context) : lab.faults().stopNode(node, context);
    });
}

void LabActions::restore()
{
    change(tr("Undid every fault"), [](Lab &lab, const RunContext &context) { return lab.faults().restore(context); });
}

void LabActions::setCapturing(const Port &port, bool capturing)
{
    const QString endpoint = port.endpoint();
    if (!capturing)
        return finishCapture(endpoint);
    const auto live = m_controller.warmLab();
    if (!live || m_recordings.contains(endpoint))
        return;
    const QString name = safeFileName(endpoint) + QDateTime::currentDateTime().toString("-yyyyMMdd-HHmmss-zzz");
    const auto recording = std::make_shared<Recording>();
    recording->live = *live;
    recording->path = m_controller.document().folder() + "/labs/captures/" + name + ".pcap";
    m_delivery.start();
    m_recordings.insert(endpoint, recording);
    emit capturesChanged(m_recordings.keys());
    m_controller.workers().start(
        Lane::Changes,
        [recording, port]() -> Result<> {
            const auto found = LABGATE_GET(portInLab(*recording->live.lab, port));
            const auto note = [own = recording.get()](QByteArrayView record) {
                const std::lock_guard lock(own->mutex);
                own->arrived.append(record);
            };
            recording->capture = LABGATE_GET(Capture::start(*recording->live.lab, *found, {.onPacket = note}));
            return {};
        },
        this,
        [this, endpoint](const Result<> &started) {
            if (started)
                return emit done(tr("Capturing on %1").arg(endpoint));
            finishCapture(endpoint);
            report(started.error());
        });
}

void LabActions::finishCapture(const QString &endpoint)
{
    const auto recording = m_recordings.take(endpoint);
    if (!recording)
        return;
    emit capturesChanged(m_recordings.keys());
    m_controller.workers().start(
        Lane::Changes,
        [this, recording, endpoint, &events = m_controller.workers().events(),
         alive = QPointer(this)]() -> Result<QString> {
            if (!recording->capture)
                return cancelled();
            const CapturedPackets packets = recording->capture->finish();
            events.post([this, alive, endpoint, last = recording->takeArrived()] {
                if (alive)
                    emit packetsArrived(endpoint, last);
            });
            LABGATE_TRY(writeFile(recording->path, packets.file));
            return (packets.truncated ? tr("Saved an incomplete capture to %1 (packets: %2)")
                                      : tr("Saved the capture to %1 (packets: %2)"))
                .arg(recording->path, QString::number(packets.packets));
        },
        this,
        [this, path = recording->path](const Result<QString> &saved) {
            saved ? emit captureSaved(path, *saved) : report(saved.error());
        });
}

void LabActions::deliverPackets()
{
    for (const auto &[endpoint, recording] : std::as_const(m_recordings).asKeyValueRange()) {
        if (const QByteArray records = recording->takeArrived(); !records.isEmpty())
            emit packetsArrived(endpoint, records);
    }
    if (!m_recordings.isEmpty())
        m_delivery.start();
}

void LabActions::finishCaptures()
{
    for (const QString &endpoint : m_recordings.keys())
        finishCapture(endpoint);
}

void LabActions::trace(const QString &from, const QString &to)
{
    m_controller.withTarget(LabController::Need::CurrentTarget, [=, this](const Result<LiveTarget> &live) {
        if (!live)
            return report(live.error());
        m_controller.workers().start(
            Lane::Reads,
            [=, file = m_controller.document().snapshot()] {
                return tracePaths(live->on(*file), from, to, {live->stop});
            },
            this,
            [this](const Result<std::vector<ForwardingPath>> &paths) {
                if (!paths)
                    return report(paths.error());
                for (const ForwardingPath &path : *paths) {
                    const QString way = path.nodes.join(QString(" → "));
                    emit done(path.deadEnd.isEmpty() ? tr("Path: %1").arg(way)
                                                     : tr("Path: %1, then %2").arg(way, path.deadEnd));
                }
                emit traced(*paths);
            });
    });
}

} // namespace labgate
