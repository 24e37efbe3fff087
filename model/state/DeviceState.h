#pragma once

#include "device/Device.h"
#include "readers/Records.h"

namespace labgate::state {

struct Query {
    QString topic;
    /// "default" for the global table, and empty for every VRF.
    QString vrf;
    AddressFamily family = AddressFamily::Any;
    /// For the topics whose command names one.
    QString prefix;
    QString neighbor;
};

using Ask = std::function<Result<Reply>(const QString &command)>;
/// Sends each command once, however many topics read it. It is for one thread, and the device must outlive it.
Ask askingOnce(Device &device, const RunContext &context);

/// Reads a topic with the platform's reader. An Error is no answer: of the kind Absent if the reader or the device has
/// no command for it, and Invalid if the output was not saved.
Result<Answer> readState(const QString &platform, const Query &query, const Ask &ask);

/// The ways in which the platform's reader reads the output of this command, whose words may be cut short.
Result<std::vector<const Way *>> waysForCommand(const QString &platform, const QString &command);
/// What one way makes of a reply. The VRF is that which the command named, if it did.
Result<Answer> readReply(const Way &way, const Reply &reply, const QString &command,
                         const QByteArrayList &additions = {});

/// The records of each topic that the command's output shows, by topic and name. Fails unless all of it is understood.
Result<Json> parsedForm(const QString &platform, const QString &command, const Reply &reply);

} // namespace labgate::state
