#pragma once

#include "checks/Kinds.h"
#include "core/yaml/YamlPatch.h"

namespace labgate {

/// One written scalar and what its field says that it is.
struct Reference {
    FieldType type;
    QString text;
    YamlPath path;
    /// How many steps of the path lead to what cannot stay without it: itself, or the record that requires it.
    qsizetype ownerLength = 0;

    YamlPath owner() const { return path.first(ownerLength); }
    /// Whether it stands below this top-level key.
    bool isIn(QStringView section) const;
    /// Whether it stands under this key of a node.
    bool isInNodeKey(QStringView key) const;
    /// Whether it is, or is part of, a node's static route with one next hop.
    bool isRoute() const;
    /// The node that it names, if it is of a type that can.
    QString node() const;
    /// The text with another node in that one's place.
    QString withNode(const QString &name) const;
};

/// Every described scalar of a topology file, in file order, also those in parts that have errors.
/// It follows the Field descriptions, so a new kind needs nothing here.
std::vector<Reference> referencesIn(const YamlNode &root, const Kinds &kinds);

} // namespace labgate
