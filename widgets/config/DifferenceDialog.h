#pragma once

#include "widgets/theme/Dialogs.h"

namespace labgate {

struct TextDifference {
    QString title;
    QString before;
    QString after;
};

/// Shows how texts differ, with their secrets masked, and then calls the answer that is chosen. Cancel is offered too.
void askAboutDifferences(QWidget *parent, const QString &question, const QString &explanation,
                         const std::vector<TextDifference> &differences, const std::vector<theme::Answer> &answers);

} // namespace labgate
