#pragma once

#include "YamlNode.h"

namespace labgate {

struct RewriteOptions {
    /// Leaves alone what an alias or `<<` brings in: the change to its anchor may already be the one wanted.
    bool sparesAliases = false;
    /// Writes every new value on one line and moves no text, which is right wherever it stands.
    bool isCautious = false;
};

/// One pass that brings `text`, which reads as `root`, closer to a draft. A change to an anchored value reaches its
/// aliases, so the caller reads the result and repeats.
QString rewriteYaml(const QString &text, const YamlNode &root, const YamlNode &draft, const RewriteOptions &options);

} // namespace labgate
