#pragma once

#include <QWidget>

namespace labgate {

class TextDocument;
class YamlEditor;

/// Any document's text, with find. It follows the document, its problems and a topology's selection by itself.
/// It must not outlive the document.
class YamlPane : public QWidget
{
    Q_OBJECT

public:
    explicit YamlPane(TextDocument &document, QWidget *parent = nullptr);
    /// Around another kind of editor, which it owns.
    explicit YamlPane(YamlEditor *editor, QWidget *parent = nullptr);

    /// Puts the cursor there and takes the focus. Both count from 1.
    void goTo(int line, int column = 1);

private:
    YamlEditor *m_editor;
};

} // namespace labgate
