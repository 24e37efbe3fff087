#pragma once

#include "control/configs/ConfigDocument.h"
#include "widgets/yaml/YamlEditor.h"

class QCompleter;
class QStringListModel;

namespace labgate {

/// Edits a config, with completion from FRR's grammar. F12 or Ctrl+click goes to a route map's or list's definition.
class ConfigEditor : public YamlEditor
{
    Q_OBJECT

public:
    explicit ConfigEditor(ConfigDocument &document);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    QString wordBeforeCursor() const;
    void offerCompletions();
    void goToDefinition();

    ConfigDocument &m_config;
    QStringListModel *m_offers;
    QCompleter *m_completer;
};

} // namespace labgate
