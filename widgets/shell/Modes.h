#pragma once

#include <QList>

namespace labgate {

class Mode;
class Workspace;

/// The modes that follow Lab and Testbed on the rail, in order.
QList<Mode *> newModes(Workspace &workspace);

} // namespace labgate
