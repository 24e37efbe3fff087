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

/// The line with its addresses written as FRR prints them: a prefix for an address and its mask, and IPv6 in its
/// shortest form.
QString withFrrAddresses(const QString &line);

/// For each line, whether it numbers an entry that its list already has under another number. FRR drops such a line
/// without a word.
std::vector<bool> repeatsListEntry(const std::vector<TypedLine> &lines, const ConfigTree &before);

} // namespace labgate
