#include "DeviceTable.h"

#include "widgets/theme/Icons.h"
#include "widgets/theme/Parts.h"

namespace labgate {
namespace {

/// As written, so that no variable's value is shown.
QString addressOf(const YamlNode &device)
{
    const auto connections = device["connections"].entries();
    const auto ssh = std::ranges::find(connections, QString("ssh"),
                                       [](const YamlEntry &entry) { return entry.value["protocol"].text().toLower(); });
    const YamlNode connection = ssh != connections.end() ? ssh->value
                                : connections.empty()    ? YamlNode()
                                                         : connections.front().value;
    QString address = connection["host"].text();
    if (!connection["port"].isNull())
        address = (address.contains(':') ? '[' + address + ']' : address) + ':' + connection["port"].text();
    if (ssh == connections.end() && connection.exists())
        address.prepend(connection["protocol"].text() + ' ');
    return connection["jump_host"].isNull() ? address
                                            : DeviceTable::tr("%1 via %2").arg(address, connection["jump_host"].text());
}

} // namespace

void DeviceTable::setTestbed(const Testbed &testbed)
{
    QList<Row> rows;
    for (const YamlEntry &entry : testbed.root["devices"].entries())
        rows.push_back({entry.key.text(), entry.value["os"].text(), addressOf(entry.value)});
    // A folder of saved output has no file to list its devices.
    for (size_t i = 0; testbed.isSavedOutput && i < testbed.devices.size(); ++i)
        rows.push_back({testbed.devices[i].name, testbed.devices[i].os()});
    // With the same devices, the view keeps its selection and its place.
    if (!rows.isEmpty() && std::ranges::equal(rows, m_rows, {}, &Row::name, &Row::name)) {
        m_rows = rows;
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
        return;
    }
    beginResetModel();
    m_rows = rows;
    m_positions.clear();
    for (int row = 0; row < rowCount(); ++row)
        m_positions.insert(m_rows[row].name, row);
    endResetModel();
}

void DeviceTable::setState(const QString &device, State state, const QString &reason)
{
    const int row = rowOf(device);
    if (row < 0 || (m_rows[row].state == state && m_rows[row].reason == reason))
        return;
    m_rows[row].state = state;
    m_rows[row].reason = reason;
    emit dataChanged(index(row, 0), index(row, ColumnCount - 1));
}

void DeviceTable::noteContact(const QString &device, const Result<> &outcome)
{
    if (outcome || outcome.error().kind == ErrorKind::Cancelled)
        setState(device, outcome ? State::Reached : State::Untried);
    else
        setState(device, State::Failed, outcome.error().message);
}

int DeviceTable::count(State state) const
{
    return int(std::ranges::count(m_rows, state, &Row::state));
}

QString DeviceTable::statusOf(const Row &row)
{
    switch (row.state) {
    case State::Untried:
        return tr("Not tried");
    case State::Connecting:
        return tr("Connecting…");
    case State::Reached:
        return tr("Reached");
    case State::Failed:
        break;
    }
    return row.reason;
}

QVariant DeviceTable::data(const QModelIndex &index, int role) const
{
    const Row &row = m_rows[index.row()];
    if (role == Qt::DisplayRole)
        return QStringList{row.name, row.platform, row.address, statusOf(row)}.at(index.column());
    if (role == Qt::ToolTipRole && !row.reason.isEmpty())
        return theme::plainToolTip(row.reason);
    if (role == Qt::DecorationRole && index.column() == Name) {
        return row.state == State::Connecting ? theme::icon("again", theme::Tone::Accent)
                                              : theme::outcomeIcon(row.state == State::Reached  ? Outcome::Passed
                                                                   : row.state == State::Failed ? Outcome::Error
                                                                                                : Outcome::NotRun);
    }
    if (role == Qt::ForegroundRole && index.column() == Status && row.state != State::Reached)
        return theme::color(row.state == State::Failed ? theme::Tone::Error : theme::Tone::Muted);
    return {};
}

QVariant DeviceTable::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    return QStringList{tr("Device"), tr("Platform"), tr("Address"), tr("State")}.at(section);
}

} // namespace labgate
