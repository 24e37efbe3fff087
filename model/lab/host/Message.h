#pragma once

#include "core/system/Descriptor.h"

#include <optional>
#include <string>
#include <vector>

/// The protocol between Labgate and its lab host: packets of words, with descriptors attached.
///
/// Every request brings a socket of its own for the reply, so threads need not take turns, and closing that socket
/// cancels the request. A reply is "ok" and its values, or "error" and a message.
///
///     hello VERSION                   -> the lab's folder (descriptor)
///     speed N                         -> nothing; before any daemon starts, and only for a fast-forwarded lab
///     node NAME SYSCTL=VALUE...       -> the path of its network namespace
///     run NODE MODE ARGV... + stdio   -> the exit status; for the mode "daemon", nothing, at once
///     socket NODE DOMAIN TYPE PROTO   -> a socket inside the node (descriptor)
///     kill NODE DAEMON                -> nothing, once it is gone
///     daemons NODE                    -> the names of those that run
///     dead                            -> "NODE DAEMON STATUS" for each that ended by itself
///     busy NODE/DAEMON...             -> those of them, or of all, that have work to do
///     keep NODE + descriptor          -> nothing; the host holds it open, in place of the node's last one
///     persist + listening socket      -> nothing; the lab now outlives its first client
///     quit                            -> no reply; the socket closes when the lab has ended
///
/// For the clock of a fast-forwarded lab. The first four last until their socket is closed.
///
///     hold                            -> no reply; time is skipped only while somebody waits
///     real [NANOSECONDS]              -> no reply; no time is skipped, or only by an "unlimited" wait and once
///                                        packets that are held back for that long have arrived
///     wait NANOSECONDS PACE           -> nothing, at that lab time; the PACE "unlimited" lifts the speed until then
///     reader                          -> no reply; no time is skipped while the descriptor sent along is readable
///     change                          -> no reply; the network has been changed
///     paces NODE DAEMON               -> "yes" if that daemon keeps lab time
///     laggard                         -> "NODE/DAEMON" that the clock stands still for, if any
///
/// An empty NODE is the lab's own namespace, which holds the switches.
namespace labgate::host {

constexpr int controlDescriptor = 3;
constexpr auto protocolVersion = "1";
/// Holds one folder per node, which the node sees as /etc/frr, /run/frr and /var/log/frr.
constexpr auto labFolder = "/run/lab";
/// Inside that folder, and first on the PATH: scripts that start another FRR than the machine's.
constexpr auto launcherFolder = ".frr";

struct Message {
    std::vector<std::string> words;
    std::vector<Descriptor> descriptors;
};

bool send(int socket, const std::vector<std::string> &words, const std::vector<int> &descriptors = {});

/// Nothing if the other end has closed.
std::optional<Message> receive(int socket);

} // namespace labgate::host
