#pragma once

#include "config/ConfigTree.h"

namespace labgate {

/// A line as it is typed in configuration mode, with the place where the device takes it.
struct TypedLine {
    enum class Role {
        Statement,
        Opener,
        Exit,    ///< It leaves a section, or enters or leaves configuration mode.
        Command, ///< It is no config: it starts with `do`, or follows `end`.
        Comment,
    };

    /// As written, without its indentation.
    QString text;
    /// With single spaces, and with the keywords that open a section spelt out.
    QString line;
    Role role = Role::Statement;
    /// The lines that open the sections in which it is taken.
    QStringList context;
    /// Neither the grammar nor the indentation tells whether it belongs to the section that is open.
    bool isPlaceGuessed = false;

    /// The sections that are open once it has been typed.
    QStringList contextAfter() const { return role == Role::Opener ? context + QStringList{line} : context; }
};

/// One for each line that is not blank, in FRR or IOS syntax. A line leaves its section if the grammar knows that it
/// belongs further out, as the device does. Indentation decides only for a line that the grammar does not know.
std::vector<TypedLine> placeTypedLines(const QString &text, ConfigSyntax syntax);

/// Where the device prints the line. FRR takes IPv4 settings directly under `router bgp`, and prints them in the
/// address family.
QStringList printedContext(const TypedLine &typed, ConfigSyntax syntax);

/// Whether the typed line is the printed one, allowing for short keywords and interface names: `int gi2`.
bool abbreviates(const QString &typed, const QString &printed);

namespace config {

bool isExit(const QString &line);
/// A comment, or what a device prints above its config.
bool isRemarkOrHeading(const QString &line);
bool opensTopSection(const QString &line, ConfigSyntax syntax);
/// NX-OS, EOS and IOS XR print such a section without an exit, even if nothing stands under it.
bool opensInnerIosSection(const QString &parent, const QString &line);
bool isKnownAtTop(const QString &line, ConfigSyntax syntax);

} // namespace config
} // namespace labgate
