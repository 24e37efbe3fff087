#pragma once

#include <QDir>

namespace labgate {

/// `$XDG_STATE_HOME/labgate`: what belongs to this user, and must not travel with a project.
inline QString userStateFolder()
{
    const QString state = qEnvironmentVariable("XDG_STATE_HOME");
    return (state.isEmpty() ? QDir::homePath() + "/.local/state" : state) + "/labgate";
}

} // namespace labgate
