#pragma once

#include "core/Limits.h"
#include "core/Result.h"
#include "core/Tr.h"

namespace labgate {

inline Result<> checkOutputSize(qint64 bytes)
{
    if (bytes > limits::outputBytes)
        return Error{
            Tr::tr("The output is larger than the limit of %1 MB.").arg(limits::outputBytes / limits::megabyte)};
    return {};
}

} // namespace labgate
