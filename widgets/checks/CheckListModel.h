#pragma once

#include "results/ResultNode.h"

#include <QAbstractListModel>
#include <QTimer>

namespace labgate {

class LabController;

/// The file's tests and then its scenarios, each group below a heading, with their verdicts.
class CheckListModel : public QAbstractListModel
{
    Q_OBJECT

public:
    enum Role {
        IsHeadingRole = Qt::UserRole,
        /// "stale", "exploratory", or else the node or the number of steps.
        NoteRole,
        NoteToneRole,
    };

    struct Row {
        /// Run marks a heading.
        ResultRole role;
        QString name;
        QString note;
        QString about;
    };

    explicit CheckListModel(LabController &controller, QObject *parent = nullptr);

    /// Keeps the rows whose name, node, kind or tags hold each of the words.
    void setFilter(const QString &words);
    const Row &rowAt(const QModelIndex &index) const { return m_rows[size_t(index.row())]; }
    QModelIndex indexOf(ResultRole role, const QString &name) const;

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_rows.size()); }
    QVariant data(const QModelIndex &index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

private:
    void refill();
    void addGroup(std::vector<Row> &rows, const QString &title, std::vector<Row> members) const;

    LabController &m_controller;
    std::vector<Row> m_rows;
    QStringList m_filter;
    QTimer m_repaint;
};

} // namespace labgate
