#pragma once

#include <cstddef>

// Under `ulimit -v`, what a thread only reserves counts as used: 8 MB for its stack, and 64 MB for a heap of its own.

namespace labgate {

/// Under such a limit, makes threads share their heaps. Call it before any thread starts.
void fitAddressSpace();

/// How many threads may run at once and still leave most of the limit to data.
std::ptrdiff_t affordableThreads();

} // namespace labgate
