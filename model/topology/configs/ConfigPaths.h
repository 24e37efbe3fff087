#pragma once

#include "FrrConfigScan.h"
#include "config/ConfigTree.h"

namespace labgate {

/// A line of a config or ruleset, with the place that its indentation gives it.
struct PlacedLine {
    ConfigLine line;
    /// "router bgp 1 > neighbor 10.0.0.1 shutdown"
    QString path;
    /// The number of the line that it stands under, or 0.
    int parent = 0;
};

std::vector<PlacedLine> placedLines(const QString &config);

/// The paths of the lines that say something by themselves, and neither open nor close a block.
QStringList statementsOf(const QString &config);

/// If the candidate is a copy of the config, the statements that it neither has, sets anew nor removes. Its author
/// means them to go, but merging it in removes nothing. Of a part, they are those of its own sections.
QStringList omittedFromCopy(const QString &config, const QString &candidate, ConfigSyntax syntax = ConfigSyntax::Frr);

/// Whether the candidate has only a few of the config's sections and not its beginning, and so cannot stand in for it.
bool isPartOf(const QString &config, const QString &candidate, ConfigSyntax syntax = ConfigSyntax::Frr);

} // namespace labgate
