#pragma once

#include "Readers.h"

/// What tells a whole config from a capture that went wrong, on any platform.
namespace labgate::config {

/// Whether the line starts with a word that starts config lines on common platforms, and does not read as a message.
bool isCommonCommand(const QString &line);

/// Takes away the login and the prompts that a terminal's log has before and after the config.
void dropSession(std::vector<SourceLine> &lines);

Result<> checkHasNoPager(const std::vector<SourceLine> &lines);
/// Fails on the comment by which RouterOS tells that it has left out a menu, or the rest of its export.
Result<> checkExportIsWhole(const std::vector<SourceLine> &lines);
/// Fails if a second capture follows the first, since the lines of either could stand in for what the other lacks.
Result<> checkHoldsOneConfig(const std::vector<SourceLine> &lines);
/// Fails on a line at the top level that is the complaint of a device, a shell or a backup tool.
Result<> checkHasNoComplaint(const ConfigNodes &nodes);
/// Fails unless the lines are known to be a config. No list of error messages would be complete.
Result<> checkHoldsConfig(const std::vector<SourceLine> &lines);
/// Fails if the lines begin as a device prints its whole config, and lack what that device prints at the end.
Result<> checkReachesEnd(const std::vector<SourceLine> &lines);

} // namespace labgate::config
