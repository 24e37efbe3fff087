#pragma once

#include "ConfigCommands.h"

/// The order of commands in FRR and IOS syntax: what a person wrote, whether it is safe, and what can be seen of it.
namespace labgate {

/// The lines that a person wrote, in their order, without those that change nothing at the moment they are typed. So a
/// copied section gives only its edits, while `shutdown` followed by `no shutdown` stays.
ConfigCommands writtenCommands(const ConfigTree &from, const QString &typed);

/// Whether no step of these commands permits what both versions deny or denies what both permit, uses a list or route
/// map that is undefined or half-written, or lets a new neighbour come up without its policy. When in doubt, false.
bool keepsPolicy(const ConfigTree &from, const ConfigTree &to, const ConfigCommands &commands);

/// What differs between the lines as written and as sent, as a few short sentences for the user. Secrets are masked.
/// It is empty if nothing differs.
QStringList describeMoves(const ConfigCommands &written, const ConfigCommands &sent);

/// The position after the last command of each step. A command is a step of its own, unless nothing can be seen of it:
/// a description, or an edit of a list or route map that nothing uses at that moment, joins the command after it.
std::vector<size_t> stepEnds(const ConfigTree &from, const ConfigCommands &commands);

} // namespace labgate
