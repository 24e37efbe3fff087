#pragma once

#include "CodeView.h"
#include "ShownText.h"

namespace labgate {

class TextDocument;
class TopologyDocument;

/// A view of the document's text. It has no undo of its own, and does no work while it is hidden.
class YamlEditor : public yaml::CodeView
{
    Q_OBJECT

public:
    explicit YamlEditor(TextDocument &document, QWidget *parent = nullptr);

    /// Both count from 1.
    void goTo(int line, int column);

protected:
    void showEvent(QShowEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    void takeText();
    void giveText();
    void takeProblems();
    void takeSelection();
    void giveSelection();
    void catchUp();
    void moveTo(int offset);
    SourceSpan toShown(const SourceSpan &span) const;

    TextDocument &m_document;
    /// The same document, if it is one that has a selection.
    TopologyDocument *m_topology;
    yaml::ShownText m_shown;
    bool m_isBehind = true;
    /// While one side is being made to match the other.
    bool m_isSyncing = false;
    /// From a keystroke until the document has read the text.
    bool m_isTyping = false;
};

} // namespace labgate
