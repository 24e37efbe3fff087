#pragma once

#include <QString>

namespace labgate {

/// A listing of nftables without the elements that traffic has put into its dynamic sets.
QString withoutLearnedElements(QString listing);

/// A ruleset that takes on what has changed between two listings of it. Its other lines stay, comments too.
struct RulesetPatch {
    QString text;
    /// False once a change was at a line that the text lacks or words otherwise, so that its place was not sure.
    bool isExact = true;

    void add(const QString &before, const QString &after);
};

} // namespace labgate
