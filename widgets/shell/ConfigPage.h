#pragma once

#include "control/configs/ConfigDocument.h"

#include <QPointer>
#include <QWidget>

class QBoxLayout;
class QComboBox;

namespace labgate {

class NodeConfigFiles;
class Workspace;
class YamlPane;
namespace theme {
class Banner;
class Label;
} // namespace theme
namespace yaml {
class CodeView;
}

/// The config of the selected router or firewall, and the ways between it and the warm lab.
class ConfigPage : public QWidget
{
    Q_OBJECT

public:
    explicit ConfigPage(Workspace &workspace);

    /// The line counts from 1; with 0 the cursor stays.
    void showNode(const QString &node, int line = 0);
    /// Null unless a file is shown.
    ConfigDocument *document() const { return m_document; }

    QAction *const apply;
    QAction *const keep;

signals:
    void documentChanged();

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();
    void updateActions();
    void tellOfUnkept();
    void offerKeeping();

    Workspace &m_workspace;
    NodeConfigFiles &m_files;
    QComboBox *m_nodes;
    theme::Label *m_place;
    theme::Banner *m_origin;
    yaml::CodeView *m_preview;
    QBoxLayout *m_column;
    QPointer<ConfigDocument> m_document;
    QPointer<YamlPane> m_editor;
};

} // namespace labgate
