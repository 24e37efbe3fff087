#pragma once

#include <QBoxLayout>

namespace labgate::theme {

/// Room in a row or a column: so many pixels, or a share of what is left over.
struct Gap {
    int pixels = 0;
    int stretch = 0;
};

inline constexpr Gap spring{.stretch = 1};

/// One thing in a row or a column, with its share of the room that is left over.
struct Part {
    Part(QWidget *item, int share = 0, Qt::Alignment where = {}) : widget(item), gap{0, share}, alignment(where) {}
    Part(QLayout *item, int share = 0) : layout(item), gap{0, share} {}
    Part(Gap room) : gap(room) {}

    QWidget *widget = nullptr;
    QLayout *layout = nullptr;
    Gap gap;
    Qt::Alignment alignment;
};

struct Box {
    /// The widget that it fills; null for one that goes into another layout.
    QWidget *in = nullptr;
    QMargins margins;
    /// By default, that of the layout around it or of the style.
    int spacing = -1;
};

QBoxLayout *row(const Box &box, std::initializer_list<Part> parts = {});
QBoxLayout *column(const Box &box, std::initializer_list<Part> parts = {});
/// Gives the widget a column without margins or gaps.
QBoxLayout *tightColumn(QWidget *widget, std::initializer_list<Part> parts = {});
/// A new widget with such a column.
QWidget *pane(std::initializer_list<Part> parts);
/// Fills the widget with a sheet that scrolls, and returns the column on it, whose parts keep to the top.
QBoxLayout *scrollingColumn(QWidget *widget, int margin = 12);
/// A list or table with a little of its own ground at its left, so that its text lines up with what is above it.
QWidget *inset(QWidget *view);

} // namespace labgate::theme
