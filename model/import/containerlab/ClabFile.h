#pragma once

#include "core/yaml/YamlNode.h"

#include <QDir>

namespace labgate {

/// A containerlab node with what it inherits from its group, its kind and the defaults.
struct ClabNode {
    QString name;
    /// `binds` and `exec` gather every level's items, and `labels`, `env` and `sysctls` every level's entries.
    YamlNode values;

    QString kind() const { return values["kind"].text().toLower(); }
};

struct ClabEnd {
    QString node;
    QString interface;
    QString mac;
    QStringList addresses;
};

struct ClabLink {
    /// Those on the lab's nodes: two, or one if the other lies outside.
    std::vector<ClabEnd> ends;
    /// "veth", "host", "macvlan", "dummy" and so on.
    QString type;
    int mtu = 0;
};

/// A containerlab topology file, with its variables replaced.
struct ClabFile {
    QString name;
    /// What stands before a node's name in its container's.
    QString containerPrefix;
    QDir folder;
    YamlNode root;
    std::vector<ClabNode> nodes;
    std::vector<ClabLink> links;
    /// Those that the file uses without a default, and that are not set.
    QStringList unsetVariables;
};

/// `*.clab.yml`, `*.clab.yaml` or `*-clab.yml`.
bool isContainerlabPath(const QString &path);

/// Fails with every problem, formatted. Runs nothing.
Result<ClabFile> loadClabFile(const QString &path);

} // namespace labgate
