#include "Modes.h"

#include "widgets/review/ReviewMode.h"

namespace labgate {

QList<Mode *> newModes(Workspace &workspace)
{
    QList<Mode *> modes;
    modes << new ReviewMode(workspace);
    return modes;
}

} // namespace labgate
