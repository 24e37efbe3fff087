#pragma once

#include <unistd.h>

#include <memory>
#include <utility>

namespace labgate {

/// Owns a file descriptor.
class Descriptor
{
public:
    Descriptor() = default;
    explicit Descriptor(int number) : m_number(number) {}
    Descriptor(Descriptor &&other) noexcept : m_number(other.release()) {}
    Descriptor &operator=(Descriptor &&other) noexcept
    {
        std::swap(m_number, other.m_number);
        return *this;
    }
    ~Descriptor()
    {
        if (m_number >= 0)
            close(m_number);
    }

    explicit operator bool() const { return m_number >= 0; }
    int get() const { return m_number; }
    int release() { return std::exchange(m_number, -1); }

private:
    int m_number = -1;
};

template <auto Free>
struct FreeWith {
    void operator()(auto *handle) const noexcept { Free(handle); }
};

/// Owns a C library's handle.
template <typename Handle, auto Free>
using Owned = std::unique_ptr<Handle, FreeWith<Free>>;

} // namespace labgate
