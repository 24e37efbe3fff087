#pragma once

#include "FindBar.h"

class QPlainTextEdit;

namespace labgate::theme {

/// Finds in an editor, in any letter case.
FindBar::Finder textFinder(QPlainTextEdit *editor);

} // namespace labgate::theme
