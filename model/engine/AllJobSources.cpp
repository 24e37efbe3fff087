#include "AllJobSources.h"

namespace labgate {

std::vector<JobSource> allJobSources()
{
    return {};
}

} // namespace labgate
