#pragma once

#include <QWidget>

namespace labgate {

class TopologyDocument;
class YamlEditor;

/// The document's text, with find. It follows the document and its selection by itself.
class YamlPane : public QWidget
{
    Q_OBJECT

public:
    explicit YamlPane(TopologyDocument &document, QWidget *parent = nullptr);

    /// Puts the cursor there and takes the focus. Both count from 1.
    void goTo(int line, int column = 1);

private:
    YamlEditor *m_editor;
};

} // namespace labgate
