#pragma once

#include "Expressions.h"
#include "config/reading/SavedConfig.h"

/// Configs are read on this side of the sandbox, by the config tree. Expressions get them as plain data.
namespace labgate {

/// The tree that tests of lines read. A whole config must be sound whichever serializer parses it, since nothing
/// forbidden is in a failed backup.
Result<SavedConfig> treeOf(const RawState &state);

struct SandboxInput {
    /// For INDENTED and ROUTEROS, the parsed data as JSON. For any other method, the text.
    QByteArray bytes;
    /// For each redacted line of a config, the text before its marker, and the marker.
    JsonArray redactions;
    bool isJunos = false;
    /// The keywords of Junos statements that a group may or may not have added.
    QStringList undecided;
};

Result<SandboxInput> sandboxInputOf(const RawState &state);

/// The shapes that docs/expressions.md gives.
Result<JsonObject> indentedData(const SavedConfig &config, const boost::json::storage_ptr &storage);
Result<JsonObject> routerOsData(const SavedConfig &config);

} // namespace labgate
