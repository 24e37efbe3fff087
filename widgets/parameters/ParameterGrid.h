#pragma once

#include "core/Result.h"

#include <QPointer>
#include <QWidget>

class QComboBox;
class QLineEdit;
class QTableView;

namespace labgate {

class ParameterDocument;
class ParameterModel;

/// The table of candidates, with its filter and the commands on many rows at once.
class ParameterGrid : public QWidget
{
    Q_OBJECT

public:
    explicit ParameterGrid(QWidget *parent = nullptr);

    /// May be null.
    void setDocument(ParameterDocument *document);
    /// Closes a cell's editor, keeping what was typed.
    void commit();
    /// Goes at the end of the filter's row.
    void addTool(QWidget *tool);
    QList<QAction *> commands() const { return m_commands; }

signals:
    void refused(const QString &message);

private:
    void createActions();
    void fitColumns();
    void enableActions();
    std::vector<int> selectedRows() const;
    void toggleSelected();
    void report(const Result<> &outcome);

    QPointer<ParameterDocument> m_document;
    ParameterModel *m_model;
    QLineEdit *m_filter;
    QComboBox *m_kinds;
    QTableView *m_view;
    QLayout *m_tools;
    QList<QAction *> m_commands;
    QList<QAction *> m_onSelection;
    QStringList m_fittedHeaders;
};

} // namespace labgate
