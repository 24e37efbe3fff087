#include "Version.h"

namespace labgate {

QString version()
{
    return LABGATE_VERSION;
}

} // namespace labgate
