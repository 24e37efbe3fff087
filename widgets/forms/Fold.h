#pragma once

#include <QWidget>

class QBoxLayout;

namespace labgate {

class FoldHeader;

/// A title that shows and hides what stands below it.
class Fold : public QWidget
{
    Q_OBJECT

public:
    enum class Indent { None, Ruled };

    explicit Fold(const QString &title, Indent indent = Indent::Ruled, QWidget *parent = nullptr);

    void setTitle(const QString &title);
    void setOpen(bool open);
    QBoxLayout *body() const;
    /// Goes at the end of the title's row.
    void addButton(QWidget *button);

signals:
    /// Just before the body shows, so that it can be filled only then.
    void opening();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Indent m_indent;
    FoldHeader *m_header;
    QBoxLayout *m_row;
    QWidget *m_body;
};

} // namespace labgate
