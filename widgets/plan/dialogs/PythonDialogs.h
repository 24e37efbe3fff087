#pragma once

#include <QDialog>

namespace labgate {

/// Lists the code that would run. Accepting trusts it. Deletes itself when closed.
class TrustDialog : public QDialog
{
    Q_OBJECT

public:
    TrustDialog(const QString &project, const QStringList &files, bool wasEverTrusted, QWidget *parent);
};

/// Sets the interpreter of a project's Python jobs. Deletes itself when closed.
class InterpreterDialog : public QDialog
{
    Q_OBJECT

public:
    InterpreterDialog(const QString &project, QWidget *parent);

signals:
    void failed(const QString &message);
};

} // namespace labgate
