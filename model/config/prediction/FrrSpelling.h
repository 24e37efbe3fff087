#pragma once

#include "Grammar.h"

namespace labgate {

/// The line with its addresses written as FRR prints them: a prefix for an address and its mask, and IPv6 in its
/// shortest form.
QString withFrrAddresses(const QString &line);

/// For each line, whether it numbers an entry that its list already has under another number. FRR drops such a line
/// without a word.
std::vector<bool> repeatsListEntry(const std::vector<TypedLine> &lines, const ConfigTree &before);

} // namespace labgate
