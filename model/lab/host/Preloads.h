#pragma once

#include <string>

namespace labgate::host {

/// Writes the libraries of preload/ into the lab's folder, and returns the LD_PRELOAD of a daemon. They travel inside
/// the lab host, since a lab may not be able to see the folder that the programs are in.
std::string installPreloads(bool isFastForwarded);

} // namespace labgate::host
