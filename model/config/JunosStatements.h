#pragma once

#include "Settings.h"
#include "config/reading/Readers.h"

/// Where one Junos statement ends and the next begins. `set` lines do not say so, and with braces Junos prints
/// `then accept;` or `then { accept; ... }` as it sees fit. So configs are compared in one normal form.
namespace labgate::config {

/// The statements along a path. A list in brackets gives one path for each of its values.
std::vector<QStringList> junosPaths(const QStringList &words);

/// Adds what `set WORDS` or `deactivate WORDS` stands for.
void addJunosPath(TreeBuilder &tree, const QStringList &words);
void addJunosInactiveMark(TreeBuilder &tree, const QStringList &words);

/// A Junos config as its `set` lines would be read. Any other config stays as it is.
ConfigTree inNormalForm(const ConfigTree &config);

Setting junosSetting(const QString &parent, const QString &line);
bool isJunosOrdered(const QString &parent, const QString &line);
/// Whether a level may hold this keyword with several values. Unset if only Junos's schema could tell.
std::optional<bool> mayJunosRepeat(const QString &parent, const QString &keyword);

/// Whether the word could be one of Junos's own, rather than a name, a number or an address.
bool looksLikeJunosKeyword(const QString &word);

} // namespace labgate::config
