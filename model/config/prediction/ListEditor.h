#pragma once

#include "Draft.h"
#include "config/ConfigTree.h"

#include <map>

namespace labgate::config {

/// Foresees what typed lines do to the IOS-style lists whose entries are printed without their sequence numbers.
class ListEditor
{
public:
    /// False if the line, typed in this section, concerns no such list.
    bool type(Draft &section, const QString &line);

private:
    struct Numbering {
        int first = 10;
        int step = 10;
        std::map<qint64, QString> rules;
        QHash<QString, qint64> numbers;
    };

    void editEntry(Draft &list, const QString &entry, bool isRemoval, Draft *before);
    /// The list's rules by the numbers that they are taken to have.
    std::map<qint64, QString> &numberedRules(Draft &list);

    /// By the name of the list.
    QHash<QString, Numbering> m_numberings;
};

/// The Junos config, in its normal form, as it is expected to be once these lines are typed.
ConfigTree withJunosLines(const ConfigTree &config, const QString &lines);

} // namespace labgate::config
