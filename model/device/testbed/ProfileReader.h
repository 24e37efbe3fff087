#pragma once

#include "Profile.h"

namespace labgate {

/// Where a user keeps profiles. A project cannot bring its own, since a profile decides what counts as read-only.
QString userProfileFolder();

QStringList profileNames();

/// The user's `<name>.yaml`, or else the built-in one. The name matches in any letter case.
Result<Profile> loadProfile(const QString &name);

} // namespace labgate
