#pragma once

#include <QString>

#include <vector>

namespace labgate {

struct Prerequisite {
    QString name;
    bool present = false;
    /// Without it no lab boots; the others limit only some features.
    bool required = false;
    /// The version found, or what is lost and how to get it.
    QString detail;
};

/// Tries each thing that a lab needs, in a lab of its own.
std::vector<Prerequisite> examinePrerequisites();

} // namespace labgate
