#pragma once

#include "core/system/Namespaces.h"

#include <span>
#include <string>

/// The lab host's namespaces and mounts. Everything here throws std::system_error.
namespace labgate::host {

/// Enters new namespaces and returns in a child that is their process 1; the caller only waits for it and exits.
/// The machine's files become read-only, and its /run and /tmp are hidden.
void becomeLabInit();

/// Moves this process into a new network namespace with these "net/ipv4/...=value" settings. A setting that starts
/// with '-' may be absent from the kernel.
Descriptor createNetwork(std::span<const std::string> settings);

/// Gives a forked child the node's host name and its FRR folders.
void enterNodeView(const std::string &node, bool withSysfs);

enum class LabTime { Real, FastForward };
/// Writes the libraries of preload/ into the lab's folder, and returns the LD_PRELOAD of a daemon. They travel inside
/// the lab host, since a lab may not be able to see the folder that the programs are in.
std::string installPreloads(LabTime labTime);

} // namespace labgate::host
