#pragma once

#include "Grammar.h"

namespace labgate {

/// The config as it is expected to be once these lines are typed. Only the device knows for sure: it may spell a line
/// differently, or hide a default value. Nothing is foreseen for RouterOS and nftables.
ConfigTree predictedConfig(ConfigTree config, const QString &lines);

/// The typed lines in FRR or IOS syntax, without those that are known to change nothing at the moment they are typed.
std::vector<TypedLine> linesWithEffect(const ConfigTree &config, const QString &lines);

/// Whether the config that was read after the line shows its effect. Without `before`, only a line that is printed
/// counts, since a removal leaves nothing to see.
bool tookEffect(const TypedLine &typed, const ConfigTree *before, const ConfigTree &now);

} // namespace labgate
