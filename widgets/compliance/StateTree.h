#pragma once

#include "widgets/output/JsonTree.h"

namespace labgate::compliance {

/// A device's state, in which any row can be chosen.
class StateTree : public JsonTree
{
    Q_OBJECT

public:
    explicit StateTree(const QString &name);

    void setState(std::shared_ptr<const Json> state);
    const Json &state() const { return *m_state; }

signals:
    /// By a click or with Enter.
    void chosen(const labgate::JsonArray &path);

protected:
    bool viewportEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void widenLines(const QModelIndex &parent);
    void choose(const QModelIndex &index);

    std::shared_ptr<const Json> m_state = std::make_shared<const Json>();
};

} // namespace labgate::compliance
