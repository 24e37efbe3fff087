#pragma once

#include "NodeSetup.h"

// A topology's `exclude` names what the lab leaves out of the nodes' configs and set-up commands. A name is a feature,
// a daemon, or the words that lines begin with, in which `*` stands for any one word. After "NODE: " it holds for that
// node alone.

namespace labgate {

/// Excludes each `exit` that closes no block.
inline const QString strayExitName = "stray exit";

/// The feature that a line of an FRR config belongs to, such as "vrf"; empty for most lines.
QString featureOf(const ConfigLine &line);

/// The name by which to exclude a line of a node's config. It holds no secret.
QString exclusionName(const ConfigLine &line, NodeType type);
/// `byType` names every command that makes this type of interface.
QString exclusionName(const SetupCommand &command, bool byType);

/// Those of the names that hold for the node, without its own name in front.
QStringList exclusionsOf(const QString &node, const QStringList &names);
QStringList exclusionsOf(const Node &node, const Topology &topology);
/// The name that excludes each line, by line number. A line takes its block with it.
std::map<int, QString> excludedLines(const QString &config, NodeType type, const QStringList &names);

/// The same by position. A command that makes an interface takes the later ones that name it.
std::map<size_t, QString> excludedCommands(const std::vector<SetupCommand> &commands, const QStringList &names);

/// With a comment in place of each excluded line, so that the others keep their numbers.
QString withoutExcluded(const QString &config, NodeType type, const QStringList &names);

/// configOf() as the lab loads it.
ConfigText labConfigOf(const Node &node, const Topology &topology);

struct ExcludedLine {
    QString name;
    QString node;
    QString place;
    /// Masked.
    QString text;
};

std::vector<ExcludedLine> exclusionsIn(const Topology &topology);

/// Warns of names that exclude nothing.
void checkExclusions(const Topology &topology, Diagnostics &problems);

} // namespace labgate
