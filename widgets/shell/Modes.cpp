#include "Modes.h"

namespace labgate {

QList<Mode *> newModes([[maybe_unused]] Workspace &workspace)
{
    QList<Mode *> modes;
    return modes;
}

} // namespace labgate
