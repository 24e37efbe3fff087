#pragma once

#include "core/json/Json.h"

#include <QList>

namespace labgate {

/// `Ios` also covers IOS XE, IOS XR, NX-OS and EOS. `Junos` covers braces and `set` lines.
enum class ConfigSyntax { Frr, Ios, Junos, RouterOs, Nftables };

/// "frr", "ios", "junos", "routeros" and "nftables", in the order of the enum.
const QStringList &configSyntaxKeys();
std::optional<ConfigSyntax> configSyntaxFromKey(const QString &key);

struct ConfigNode;
using ConfigNodes = QList<ConfigNode>;

/// A line of a config, with all that stands under it. Copies share their children.
struct ConfigNode {
    enum class Kind {
        Statement,
        Section, ///< It is entered, even if nothing stands under it.
        Text,    ///< Its children are free text up to a terminator, as in a banner. It is replaced whole.
        List,    ///< It gathers lines that the device prints side by side, such as those of a numbered access list.
    };

    /// Without its indentation, and with single spaces between words.
    QString line;
    Kind kind = Kind::Statement;
    ConfigNodes children;
    /// Where it first stands in the text, from 1, or 0 if that is not known. It is neither compared nor stored.
    int lineNumber = 0;

    const ConfigNode *child(const QString &childLine) const;
    bool operator==(const ConfigNode &other) const { return line == other.line && children == other.children; }
};

/// The child that marks a Junos statement as switched off.
inline const QString inactiveMark = QStringLiteral("inactive:");

struct ConfigTree {
    ConfigSyntax syntax = ConfigSyntax::Frr;
    ConfigNodes nodes;

    /// One line for each node, indented by its depth.
    QString text() const;
};

/// Reads a config as a person may have written it. FRR's grammar decides the nesting, whatever the indentation.
/// An error names the line.
Result<ConfigTree> parseConfig(const QString &text, ConfigSyntax syntax);

/// Reads a config as the device has just printed it, so that its indentation can be trusted on any version. Lines that
/// change by themselves, such as a time stamp, are left out.
Result<ConfigTree> parseRunningConfig(const QString &text, ConfigSyntax syntax);

Json configNodesToJson(const ConfigNodes &nodes);
ConfigNodes configNodesFromJson(JsonView stored);

} // namespace labgate
