#include "DocumentView.h"

#include "YamlPane.h"
#include "document/TextDocument.h"

namespace labgate {

DocumentView::DocumentView(QWidget *parent) : QWidget(parent)
{
    (new QVBoxLayout(this))->setContentsMargins({});
}

void DocumentView::setDocument(TextDocument *document)
{
    if (std::exchange(m_document, document) == document)
        return;
    setFocusProxy(nullptr);
    delete m_pane;
    if (!document)
        return;
    m_pane = new YamlPane(*document);
    layout()->addWidget(m_pane);
    m_pane->show();
    setFocusProxy(m_pane);
    connect(document, &QObject::destroyed, m_pane, [this] { setDocument(nullptr); });
}

void DocumentView::reveal(int line)
{
    m_lineToReveal = line;
    if (!m_pane || !isVisible() || line <= 0)
        return;
    QWidget *focused = window()->focusWidget();
    goTo(line);
    if (focused)
        focused->setFocus();
}

void DocumentView::showEvent(QShowEvent *)
{
    reveal(m_lineToReveal);
}

void DocumentView::goTo(int line, int column)
{
    m_lineToReveal = 0;
    if (m_pane)
        m_pane->goTo(line, column);
}

} // namespace labgate
