#include "PacketPane.h"

#include "control/lab/PacketList.h"
#include "widgets/theme/Icons.h"
#include "widgets/theme/Layouts.h"
#include "widgets/theme/Parts.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QScrollBar>
#include <QTableView>

namespace labgate {

class PacketPane::Model : public QAbstractTableModel
{
public:
    using QAbstractTableModel::QAbstractTableModel;

    const PacketList &packets() const { return m_packets; }

    void add(const QString &endpoint, const QByteArray &records)
    {
        m_packets.add(endpoint, records);
        if (m_packets.shown() == m_rows)
            return;
        beginInsertRows({}, m_rows, int(m_packets.shown()) - 1);
        m_rows = int(m_packets.shown());
        endInsertRows();
    }

    void alter(const std::function<void(PacketList &)> &change)
    {
        beginResetModel();
        change(m_packets);
        m_rows = int(m_packets.shown());
        endResetModel();
    }

    QStringList cellsOf(int position) const
    {
        const PacketList::Row row = m_packets.row(position);
        return {QString::number(row.number),
                QString::number(row.seconds, 'f', 3),
                row.endpoint,
                row.summary.source,
                row.summary.destination,
                row.summary.protocol,
                QString::number(row.length),
                row.summary.detail};
    }

    int rowCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : m_rows; }
    int columnCount(const QModelIndex &) const override { return int(m_headings.size()); }

    QVariant headerData(int section, Qt::Orientation, int role) const override
    {
        return role == Qt::DisplayRole ? m_headings.value(section) : QVariant();
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        return role == Qt::DisplayRole ? cellsOf(index.row()).at(index.column()) : QVariant();
    }

private:
    const QStringList m_headings{PacketPane::tr("No."),    PacketPane::tr("Seconds"),     PacketPane::tr("On"),
                                 PacketPane::tr("Source"), PacketPane::tr("Destination"), PacketPane::tr("Protocol"),
                                 PacketPane::tr("Bytes"),  PacketPane::tr("Detail")};
    PacketList m_packets;
    int m_rows = 0;
};

PacketPane::PacketPane()
    : m_model(new Model(this)), m_filter(theme::named(new QLineEdit, "packetFilter", tr("Filter the packets"))),
      m_count(theme::named(new theme::ElidedLabel, "packetCount")),
      m_view(theme::named(new QTableView, "packets", tr("Packets")))
{
    m_filter->setPlaceholderText(tr("Filter as for tcpdump, such as: tcp port 179"));
    m_filter->addAction(theme::icon("search", theme::Tone::Muted), QLineEdit::LeadingPosition);
    m_view->setModel(m_model);
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setShowGrid(false);
    m_view->setWordWrap(false);
    m_view->setAlternatingRowColors(true);
    m_view->setTabKeyNavigation(false);
    m_view->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_view->verticalHeader()->hide();
    m_view->verticalHeader()->setDefaultSectionSize(fontMetrics().lineSpacing() + 6);
    m_view->horizontalHeader()->setStretchLastSection(true);
    m_view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    int column = 0;
    for (const int digits : {7, 10, 13, 18, 18, 10, 7})
        m_view->setColumnWidth(column++, digits * fontMetrics().horizontalAdvance('0'));
    theme::tightColumn(
        this, {theme::row({.margins = {8, 6, 8, 6}, .spacing = 12}, {{m_filter, 1}, {m_count, 1}}), {m_view, 1}});
    setFocusProxy(m_filter);
    connect(m_filter, &QLineEdit::textChanged, this, [this](const QString &filter) {
        m_model->alter([&](PacketList &packets) {
            const Result<> taken = packets.setFilter(filter);
            m_filterProblem = taken ? QString() : taken.error().message;
        });
        showCount();
    });
}

bool PacketPane::setCaptures(const QStringList &endpoints)
{
    const bool hasBegun = endpoints.size() > m_endpoints.size();
    if (hasBegun && m_endpoints.isEmpty())
        m_model->alter(&PacketList::clear);
    m_endpoints = endpoints;
    showCount();
    return hasBegun;
}

void PacketPane::addPackets(const QString &endpoint, const QByteArray &records)
{
    const QScrollBar *bar = m_view->verticalScrollBar();
    const bool isAtEnd = bar->value() == bar->maximum();
    m_model->add(endpoint, records);
    if (isAtEnd)
        m_view->scrollToBottom();
    showCount();
}

void PacketPane::showCount()
{
    const PacketList &packets = m_model->packets();
    const QString count = packets.shown() == packets.total()
                              ? tr("Packets: %L1").arg(packets.total())
                              : tr("Packets: %L1 of %L2").arg(packets.shown()).arg(packets.total());
    const QString state = m_endpoints.isEmpty() ? tr("stopped") : tr("capturing on %1").arg(m_endpoints.join(", "));
    m_count->setText(m_filterProblem.isEmpty() ? count + " · " + state : m_filterProblem);
    m_count->setTone(m_filterProblem.isEmpty() ? theme::Tone::Muted : theme::Tone::Failed);
}

void PacketPane::openFind()
{
    m_filter->setFocus();
}

QString PacketPane::lineOf(int row) const
{
    return m_model->cellsOf(row).join('\t') + '\n';
}

QString PacketPane::selectedText() const
{
    QString text;
    for (const QModelIndex &index : m_view->selectionModel()->selectedRows())
        text += lineOf(index.row());
    return text;
}

QByteArray PacketPane::content() const
{
    QByteArray text;
    for (int row = 0; row < m_model->rowCount({}); ++row)
        text += lineOf(row).toUtf8();
    return text;
}

} // namespace labgate
