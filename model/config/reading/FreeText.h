#pragma once

#include "Readers.h"

/// Banners, certificates, macros and IOS XR's policies, whose lines an IOS-style device reads up to a terminator.
namespace labgate::config {

struct FreeText {
    /// A banner's delimiter is written as `^C`, whichever one was typed.
    ConfigNode node;
    /// The position of its last line.
    size_t last = 0;
    /// The terminator, if the lines end without it.
    QString missing;
};

/// The free text that the line at this position opens. `parent` is the line of its section, and empty at the top.
std::optional<FreeText> freeTextAt(const std::vector<SourceLine> &lines, size_t position, const QString &parent);

/// The lines to type for a node of free text.
QStringList freeTextLines(const ConfigNode &node);

} // namespace labgate::config
