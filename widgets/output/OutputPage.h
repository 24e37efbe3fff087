#pragma once

#include <QWidget>

namespace labgate {

/// A tab of the output dock that its Find, Copy and Save act on.
class OutputPage : public QWidget
{
public:
    using QWidget::QWidget;

    virtual void openFind() = 0;
    /// Empty if nothing is selected.
    virtual QString selectedText() const = 0;
    virtual QByteArray content() const = 0;
};

} // namespace labgate
