#pragma once

#include "config/ConfigTree.h"

#include <QMap>
#include <QString>

namespace labgate {

/// A config as rules read it. Each line stays as it is written, and knows its number. A list of VLANs is not spelt out,
/// `exit` and `end` stay, and only a banner is free text.
struct SavedConfig {
    /// Unset if the platform is none that Labgate knows. The indentation then gives the sections.
    std::optional<ConfigSyntax> syntax;
    ConfigNodes nodes;
    /// The lines of a Junos config in `set` form, by their number. The nodes hold them split into statements.
    QMap<int, QString> setLines;
    /// Fails if the text does not tell which section some line belongs to. All lines are there even so.
    Result<> nesting;
    /// Whether the nodes hold what a Junos config inherits, so that those under `groups` are only definitions.
    bool areGroupsApplied = false;
    /// The path of each statement that a group has added.
    QStringList inherited;
    /// The keywords of inherited statements that another value may override, by the number of their line.
    QMultiMap<int, QString> undecided;
};

/// Reads a device's whole config in the syntax of its platform, or else in that which the text shows. It fails on a
/// text that is an error message, is cut short, holds no config or breaks its syntax.
Result<SavedConfig> parseBackup(const QString &text, std::optional<ConfigSyntax> syntax);

/// Reads what any command has printed, which may be a part of a config or nothing at all. With a syntax, which is
/// that of Junos or RouterOS, the text must be in it.
Result<SavedConfig> parseOutput(const QString &text, std::optional<ConfigSyntax> syntax = {});

/// Whether the device ignores the node: `inactive:` or `deactivate` on Junos, and `disabled=yes` on RouterOS.
bool isSwitchedOff(const ConfigNode &node, std::optional<ConfigSyntax> syntax);

/// The `set` lines for a path of Junos statements: one, or one for each value of a list in brackets.
QStringList junosSetLines(const QString &path);

/// The text as a terminal would have given it. Tabs and odd spaces become spaces, typographic quotes and dashes become
/// plain ones, accents join their letters, and invisible characters go. Lines keep their numbers.
QString plainText(const QString &text);
/// The same, also for typographic quotes inside a quoted value, which plainText() leaves.
QString plainTextInQuotes(const QString &text);

} // namespace labgate
