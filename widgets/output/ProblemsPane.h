#pragma once

#include "core/Diagnostic.h"

#include <QStackedWidget>

class QListWidget;

namespace labgate {

/// Errors and warnings, in the order given.
class ProblemsPane : public QStackedWidget
{
    Q_OBJECT

public:
    explicit ProblemsPane(QWidget *parent = nullptr);

    void setProblems(const std::vector<ListedProblem> &problems);

signals:
    void placeRequested(const QString &file, int line, int column);

private:
    QListWidget *m_list;
};

} // namespace labgate
