#include "AddressSpace.h"

#include "core/Limits.h"

#include <malloc.h>
#include <sys/resource.h>

namespace labgate {
namespace {

rlim_t addressSpace()
{
    rlimit limit{};
    getrlimit(RLIMIT_AS, &limit);
    return limit.rlim_cur;
}

} // namespace

void fitAddressSpace()
{
    if (addressSpace() != RLIM_INFINITY)
        mallopt(M_ARENA_MAX, 1);
}

std::ptrdiff_t affordableThreads()
{
    return std::ptrdiff_t(addressSpace() / (32 * limits::megabyte));
}

} // namespace labgate
