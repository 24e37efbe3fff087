#pragma once

class QBoxLayout;
class QWidget;

namespace labgate::theme {

/// Gives the widget a column without margins or gaps.
QBoxLayout *tightColumn(QWidget *widget);
/// Fills the widget with a sheet that scrolls, and returns the column on it, whose parts keep to the top.
QBoxLayout *scrollingColumn(QWidget *widget, int margin = 12);

} // namespace labgate::theme
