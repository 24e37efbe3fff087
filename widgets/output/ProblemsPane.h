#pragma once

#include "core/Diagnostic.h"

#include <QStackedWidget>

class QListWidget;

namespace labgate {

/// A file's errors and warnings, in file order.
class ProblemsPane : public QStackedWidget
{
    Q_OBJECT

public:
    explicit ProblemsPane(QWidget *parent = nullptr);

    void setProblems(const std::vector<Diagnostic> &problems);

signals:
    void placeRequested(int line, int column);

private:
    QListWidget *m_list;
};

} // namespace labgate
