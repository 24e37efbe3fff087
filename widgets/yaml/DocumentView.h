#pragma once

#include <QPointer>
#include <QWidget>

namespace labgate {

class TextDocument;
class YamlPane;

/// The text of one document after another. Any of them may be deleted while it shows.
class DocumentView : public QWidget
{
public:
    explicit DocumentView(QWidget *parent = nullptr);

    /// May be null.
    void setDocument(TextDocument *document);
    TextDocument *document() const { return m_document; }
    /// Both count from 1. It takes the focus.
    void goTo(int line, int column = 1);
    /// The same when the text is next shown, without taking the focus.
    void reveal(int line);

protected:
    void showEvent(QShowEvent *event) override;

private:
    TextDocument *m_document = nullptr;
    QPointer<YamlPane> m_pane;
    int m_lineToReveal = 0;
};

} // namespace labgate
