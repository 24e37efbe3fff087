#pragma once

#include "config/commands/ConfigCommands.h"
#include "review/snapshot/Snapshot.h"

namespace labgate {
class Lab;
}

namespace labgate::review {

/// What one device would be sent. Every text has its secrets.
struct DeviceChange {
    QString node;
    Role role = Role::Router;
    /// Running configs.
    QString before;
    QString after;
    /// Lines for configuration mode, or one nftables transaction.
    QString commands;
    QString rollback;
    /// What the rollback, when it was tried, left different from `before`; empty if nothing.
    QString rollbackLeaves;
    /// Lines that the real device has, but that are kept out of labs.
    QStringList excluded;

    /// For a router, `commands` and `rollback` one by one.
    ConfigCommands sent;
    ConfigCommands sentBack;
    /// The lines in the user's order, if the user wrote lines, and those that Labgate worked out.
    ConfigCommands written;
    ConfigCommands derived;
    /// `commands` in parts, between which the network is given time to settle. The last part is empty if the next
    /// device has to wait.
    QStringList stages;

    void setCommands(const ConfigCommands &lines);
    /// How the commands differ from the lines that the user wrote, in masked sentences.
    QStringList moves() const;
};

/// Works out the commands on a lab whose node has the config `before`, and leaves it with `after`. For a router they
/// are the ordered difference of the two configs, without the lines that FRR refused.
Result<> deriveCommands(DeviceChange &deviceChange, Lab &lab, const RunContext &context);
/// The same for the way back.
Result<> deriveRollback(DeviceChange &deviceChange, Lab &lab, const RunContext &context);
/// Ships the user's own lines in place of the derived ones, if they keep the policy whole and give the same config.
/// It tries them on a lab whose node has the config `before`.
Result<> preferWritten(DeviceChange &deviceChange, const QString &typed, Lab &lab, const RunContext &context);

/// Fails if the node does not take every line.
Result<> sendConfig(Lab &lab, const QString &node, const QString &lines, const RunContext &context,
                    std::optional<ConfigTree> before = {});

/// The commands that would still be needed to get from one running config to the other; empty if they mean the same.
Result<QString> remainingCommands(Role role, const QString &running, const QString &wanted);

/// The commands as a person reads them, with a comment where the change job waits.
QString shownCommands(const DeviceChange &deviceChange, std::chrono::seconds pause);

} // namespace labgate::review
