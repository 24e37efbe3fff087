#pragma once

#include "ConfigTree.h"

/// A block is some lines of a config, inside their sections.
namespace labgate {

/// What typing the block would alter, as ConfigChange::lines(). Empty if the config has it already.
QStringList effectOfBlock(const ConfigTree &config, const QString &block);

/// The commands that take the block's lines out of the config, and leave all else. A section that has lines below it in
/// the block stays, unless it is a list or a route map's entry and would be left empty.
Result<QString> removalOfBlock(const ConfigTree &config, const QString &block);

} // namespace labgate
