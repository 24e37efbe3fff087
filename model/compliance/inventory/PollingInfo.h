#pragma once

#include "core/yaml/YamlNode.h"

namespace labgate::compliance {

/// The folder's `polling_info.yaml`, or a missing node if it has none.
Result<YamlNode> readPollingInfo(const QString &folder);

} // namespace labgate::compliance
