#pragma once

#include "results/History.h"
#include "review/compare/Differences.h"

namespace labgate {
class Lab;
}

namespace labgate::review {

/// Compares the network before and after each change phase of a plan. It only reads.
class PhaseReview
{
public:
    struct Phase {
        QString name;
        /// Set if either snapshot could not be taken; nothing is then known to be unchanged.
        std::optional<Error> failure;
        std::vector<Difference> differences;
        /// Unified and masked, by device.
        QMap<QString, QString> configs;
        QStringList limits;
    };

    /// Every node of a lab, and the traffic between its hosts.
    explicit PhaseReview(Lab &lab);
    /// Real routers, whose state counts as settled once it has stood still with no route map waiting.
    PhaseReview(DeviceSet &devices, const QStringList &routers);

    void before(const RunContext &context);
    const Phase &after(const QString &name, const RunContext &context);
    /// Compares the routers with what was saved of them, in every part that both sides have. It does not wait.
    const Phase &since(const QString &name, DeviceSet &earlier, const RunContext &context);

    const std::vector<Phase> &phases() const { return m_phases; }
    /// Whether every phase could be compared.
    bool isComplete() const;
    /// Lines for a terminal.
    static QStringList describe(const Phase &phase);
    /// `review.html` and `review.json`.
    FileSet files(const QString &title) const;

private:
    Result<Snapshot> observeLab(const RunContext &context) const;
    Result<Snapshot> observeDevices(const RunContext &context, Milliseconds stillFor) const;
    /// How long after a change the routers may still keep news of it from each other.
    Milliseconds longestSilence() const;

    DeviceSet &m_devices;
    Lab *m_lab = nullptr;
    std::vector<Subject> m_subjects;
    Result<Snapshot> m_before;
    std::vector<Phase> m_phases;
};

/// Whether a review can read devices with this `os`.
bool canObserve(const QString &os);

/// Sends a router every command that since() reads, so that a recorder can save the answers.
void readAllParts(Device &device, const RunContext &context);

} // namespace labgate::review
