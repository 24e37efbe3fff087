#pragma once

#include "device/testbed/Testbed.h"

#include <QAbstractTableModel>

namespace labgate {

/// A testbed's devices, and how the last contact with each one went.
class DeviceTable : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { Name, Platform, Address, Status, ColumnCount };
    enum class State { Untried, Connecting, Reached, Failed };

    using QAbstractTableModel::QAbstractTableModel;

    /// Every device starts untried.
    void setTestbed(const Testbed &testbed);
    void setState(const QString &device, State state, const QString &reason = {});

    void noteContact(const QString &device, const Result<> &outcome);
    int rowOf(const QString &device) const { return m_positions.value(device, -1); }
    QString nameAt(int row) const { return m_rows.value(row).name; }
    QString reasonAt(int row) const { return m_rows.value(row).reason; }
    int count(State state) const;

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_rows.size()); }
    int columnCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Row {
        QString name;
        QString platform;
        QString address;
        State state = State::Untried;
        QString reason;
    };

    static QString statusOf(const Row &row);

    QList<Row> m_rows;
    QHash<QString, int> m_positions;
};

} // namespace labgate
