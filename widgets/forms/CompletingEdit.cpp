#include "CompletingEdit.h"

#include "widgets/theme/Icons.h"

#include <QAbstractItemView>
#include <QAction>
#include <QCompleter>
#include <QKeyEvent>
#include <QStringListModel>

namespace labgate {

CompletingEdit::CompletingEdit(QWidget *parent) : QLineEdit(parent)
{
    setMaxLength(std::numeric_limits<int>::max());
    connect(this, &QLineEdit::textEdited, this, [this] {
        emit changedByUser();
        offer(text());
    });
}

void CompletingEdit::addListButton()
{
    m_listsAll = true;
    QAction *list = addAction(theme::icon("down", theme::Tone::Muted), TrailingPosition);
    list->setText(tr("Show choices"));
    connect(list, &QAction::triggered, this, [this] {
        setFocus();
        offer({});
    });
}

void CompletingEdit::offer(const QString &typed)
{
    const QStringList offers = m_source && isVisible() ? m_source(typed) : QStringList();
    if (offers.isEmpty() || (!typed.isEmpty() && offers == QStringList(typed))) {
        if (m_completer)
            m_completer->popup()->hide();
        return;
    }
    if (!m_completer) {
        m_offers = new QStringListModel(this);
        m_completer = new QCompleter(m_offers, this);
        m_completer->setWidget(this);
        m_completer->setMaxVisibleItems(12);
        m_completer->popup()->setFont(font());
        m_completer->popup()->setTextElideMode(Qt::ElideLeft);
        connect(m_completer, qOverload<const QString &>(&QCompleter::activated), this, [this](const QString &taken) {
            setText(taken);
            if (taken.endsWith('"') && taken.contains(" -c "))
                cursorBackward(false); // The next word belongs inside the quotes.
            emit changedByUser();
        });
    }
    m_offers->setStringList(offers);
    m_completer->complete();
}

bool CompletingEdit::event(QEvent *event)
{
    // With no typing of its own to take back, Undo belongs to the document.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto *key = static_cast<QKeyEvent *>(event);
        if ((key->matches(QKeySequence::Undo) && !isUndoAvailable()) ||
            (key->matches(QKeySequence::Redo) && !isRedoAvailable()))
            return false;
    }
    return QLineEdit::event(event);
}

void CompletingEdit::keyPressEvent(QKeyEvent *event)
{
    const bool isOffering = m_completer && m_completer->popup()->isVisible();
    if (isOffering && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        if (m_completer->popup()->currentIndex().isValid())
            return event->ignore();
        m_completer->popup()->hide();
    }
    if (event->key() == Qt::Key_Down || event->keyCombination() == (Qt::CTRL | Qt::Key_Space))
        offer(m_listsAll ? QString() : text());
    else
        QLineEdit::keyPressEvent(event);
}

} // namespace labgate
