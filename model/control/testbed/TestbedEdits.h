#pragma once

#include "core/yaml/YamlPatch.h"

namespace labgate {

struct Topology;

/// A testbed with a device for each of the topology's nodes, under the same name.
QString starterTestbed(const Topology *topology);

JsonObject starterDevice(const QString &host, const QString &os);

/// `wanted`, or that with a number, which is no key of the mapping yet.
QString unusedKey(const YamlNode &mapping, const QString &wanted);

/// Renames the device, connection or credential at the path, and with it whatever refers to it.
Result<YamlEdits> renameEntry(const YamlNode &root, const YamlPath &path, const QString &name);

/// A connection's key may stand in the connection or under its `options`.
YamlPath pathOfKey(const YamlNode &root, const YamlPath &mapping, const QString &key);

} // namespace labgate
