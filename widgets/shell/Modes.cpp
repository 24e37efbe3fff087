#include "Modes.h"

#include "Examples.h"
#include "widgets/compliance/CompliancePage.h"
#include "widgets/plan/PlanPage.h"
#include "widgets/review/ReviewMode.h"

namespace labgate {

QList<Mode *> newModes(Workspace &workspace)
{
    QList<Mode *> modes;
    modes << new PlanPage(workspace);
    modes << new compliance::CompliancePage(workspace, projectsFolder());
    modes << new ReviewMode(workspace);
    return modes;
}

} // namespace labgate
