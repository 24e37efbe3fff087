#pragma once

#include "OutputPage.h"

class QLineEdit;
class QTableView;

namespace labgate {

namespace theme {
class Label;
}

/// The packets of the captures as they come. Its filter hides rows, and takes nothing from the files.
class PacketPane : public OutputPage
{
    Q_OBJECT

public:
    PacketPane();

    /// Returns whether a capture has begun. The first after a pause starts a new list.
    bool setCaptures(const QStringList &endpoints);
    void addPackets(const QString &endpoint, const QByteArray &records);

    void openFind() override;
    QString selectedText() const override;
    QByteArray content() const override;

private:
    class Model;

    QString lineOf(int row) const;
    void showCount();

    Model *m_model;
    QLineEdit *m_filter;
    theme::Label *m_count;
    QTableView *m_view;
    QStringList m_endpoints;
    QString m_filterProblem;
};

} // namespace labgate
