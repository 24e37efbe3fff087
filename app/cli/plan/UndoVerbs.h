#pragma once

#include "PlanSite.h"

namespace labgate::cli {

/// `plan undo` and `plan save`.
std::vector<Verb> undoVerbs();

void showNotRestored(const std::vector<NotRestored> &devices, Terminal &terminal);

/// What a run has left in place, and the commands that take it back and save it. Empty if there is nothing.
/// `arguments` name the run for `plan undo` and `plan save`.
QString whatStays(const std::vector<StillChanged> &devices, const QString &arguments);
/// Has a second Ctrl-C say what the journal holds.
void tellAtAbort(const std::weak_ptr<const Journal> &journal, Terminal &terminal);

/// An earlier run's undo is a question of its own, which this run's `--apply` does not answer.
void offerEarlierUndo(PlanNetwork &network, Evaluator &evaluator, TerminalOperator &person, Terminal &terminal);
/// Asks a person whether to save what the run has left unsaved. False if that was tried and failed.
bool offerSaving(const QString &runId, PlanNetwork &network, TerminalOperator &person, Terminal &terminal);

} // namespace labgate::cli
