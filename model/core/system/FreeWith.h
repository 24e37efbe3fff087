#pragma once

#include <memory>

namespace labgate {

template <auto Free>
struct FreeWith {
    void operator()(auto *handle) const noexcept { Free(handle); }
};

/// Owns a C library's handle.
template <typename Handle, auto Free>
using Owned = std::unique_ptr<Handle, FreeWith<Free>>;

} // namespace labgate
