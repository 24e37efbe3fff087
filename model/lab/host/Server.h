#pragma once

namespace labgate::host {

/// Becomes process 1 of a new lab and answers requests (see Message.h) until the lab is to end.
int serveLab();

} // namespace labgate::host
