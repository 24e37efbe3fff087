#pragma once

class QBoxLayout;
class QWidget;

namespace labgate::theme {

/// Gives the widget a column without margins or gaps.
QBoxLayout *tightColumn(QWidget *widget);
/// Fills the widget with a sheet that scrolls, and returns the column on it, whose parts keep to the top.
QBoxLayout *scrollingColumn(QWidget *widget, int margin = 12);
/// A list or table with a little of its own ground at its left, so that its text lines up with what is above it.
QWidget *inset(QWidget *view);

} // namespace labgate::theme
