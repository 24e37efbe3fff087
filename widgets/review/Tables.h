#pragma once

#include "widgets/theme/Theme.h"

class QAction;
class QWidget;

namespace labgate {

class ReviewSession;

// These follow the session's review by themselves.

/// The verdicts before and after, and what the review could not test.
QWidget *newVerdictsPage(ReviewSession &session);
QWidget *newFailuresPage(ReviewSession &session, QAction *sweep);
/// How the configs differ, and what each device would be sent.
QWidget *newCommandsPage(ReviewSession &session);

} // namespace labgate
