#pragma once

#include "core/json/Json.h"
#include "widgets/theme/FindBar.h"

#include <QTreeView>

namespace labgate {

class JsonTreeModel;

/// A JSON answer as keys and values. Rows are made only when they are unfolded.
class JsonTree : public QTreeView
{
    Q_OBJECT

public:
    explicit JsonTree(QWidget *parent = nullptr);

    /// An object or a list, or null for nothing.
    void setJson(std::shared_ptr<const Json> json);
    /// Searches keys and values, also in folded rows.
    bool find(const QString &text, theme::FindBar::Direction direction);
    /// The current row's value.
    QString currentText() const;

signals:
    /// A string, number or boolean was clicked. The path holds keys and list positions.
    void valuePicked(const labgate::JsonArray &path, const labgate::Json &value);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void pick(const QModelIndex &index);

    JsonTreeModel *m_model;
};

} // namespace labgate
