#include "ConfigEditor.h"

#include "widgets/theme/Parts.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QStringListModel>
#include <QTextBlock>

namespace labgate {

ConfigEditor::ConfigEditor(ConfigDocument &document)
    : YamlEditor(document), m_config(document), m_offers(new QStringListModel(this)),
      m_completer(new QCompleter(m_offers, this))
{
    theme::named(this, "configEditor", tr("Config of %1").arg(document.node()));
    setSyntax(yaml::Syntax::Config);
    m_completer->setWidget(this);
    m_completer->popup()->setFont(font());
    m_completer->popup()->setObjectName("completions");
    connect(m_completer, qOverload<const QString &>(&QCompleter::activated), this, [this](const QString &word) {
        QTextCursor cursor = textCursor();
        cursor.movePosition(QTextCursor::Left, QTextCursor::KeepAnchor, int(wordBeforeCursor().size()));
        cursor.insertText(word + ' ');
        setTextCursor(cursor);
    });
}

QString ConfigEditor::wordBeforeCursor() const
{
    return textCursor().block().text().left(textCursor().positionInBlock()).section(' ', -1);
}

void ConfigEditor::offerCompletions()
{
    const int position = textCursor().position();
    m_config.complete(toPlainText().left(position), this, [this, position](const QStringList &words) {
        const QString typed = wordBeforeCursor();
        QAbstractItemView *popup = m_completer->popup();
        m_offers->setStringList(words);
        m_completer->setCompletionPrefix(typed);
        if (!hasFocus() || textCursor().position() != position || m_completer->completionCount() == 0 ||
            words.contains(typed))
            return popup->hide();
        QRect place = cursorRect().translated(viewport()->x() - fontMetrics().horizontalAdvance(typed) - 4, 4);
        place.setWidth(std::clamp(popup->sizeHintForColumn(0) + 32, 180, 480));
        m_completer->complete(place);
    });
}

void ConfigEditor::goToDefinition()
{
    if (const int line = m_config.definitionAt(textCursor().blockNumber() + 1, textCursor().positionInBlock() + 1))
        goTo(line, 1);
}

void ConfigEditor::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    QAbstractItemView *popup = m_completer->popup();
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    // Enter takes an offer only after it was chosen with the arrows, since a line may well end in a part of a keyword.
    if (popup->isVisible() && key == Qt::Key_Tab && !popup->currentIndex().isValid()) {
        popup->hide();
        return emit m_completer->activated(m_completer->completionModel()->index(0, 0).data().toString());
    }
    if (popup->isVisible() &&
        (key == Qt::Key_Escape || key == Qt::Key_Tab || (isEnter && popup->currentIndex().isValid())))
        return event->ignore();
    if (key != Qt::Key_Shift)
        popup->hide();
    if (key == Qt::Key_F12)
        return goToDefinition();
    const bool asks = key == Qt::Key_Space && event->modifiers() == Qt::ControlModifier;
    if (asks ||
        (key == Qt::Key_Tab && !event->modifiers() && !wordBeforeCursor().isEmpty() && !textCursor().hasSelection()))
        return offerCompletions();
    YamlEditor::keyPressEvent(event);
    if (event->text().size() == 1 && (event->text()[0].isLetter() || event->text()[0] == u'-'))
        offerCompletions();
}

void ConfigEditor::mouseReleaseEvent(QMouseEvent *event)
{
    YamlEditor::mouseReleaseEvent(event);
    if (event->modifiers() == Qt::ControlModifier)
        goToDefinition();
}

} // namespace labgate
