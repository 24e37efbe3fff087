#pragma once

#include <QPlainTextEdit>

namespace labgate {

/// Monospaced text that is as tall as its lines, up to a limit. Text that starts as one line wraps.
class GrowingEdit : public QPlainTextEdit
{
    Q_OBJECT

public:
    explicit GrowingEdit(const QString &text, int mostLines = 12, QWidget *parent = nullptr);

signals:
    void changedByUser();
    void editingFinished();

protected:
    void focusOutEvent(QFocusEvent *event) override;

private:
    void fit();

    int m_mostLines;
};

} // namespace labgate
