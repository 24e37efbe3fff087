#pragma once

#include "device/secrets/Prompter.h"

#include <QDialog>

class QCheckBox;
class QLineEdit;
class QTreeWidget;

namespace labgate {

class SecretDialog : public QDialog
{
    Q_OBJECT

public:
    SecretDialog(const SecretQuestion &question, QWidget *parent);

    SecretAnswer answer() const;

private:
    QLineEdit *m_secret;
    QCheckBox *m_store;
};

/// Every unknown host key of a run in one table.
class HostKeyDialog : public QDialog
{
    Q_OBJECT

public:
    HostKeyDialog(const std::vector<UnknownHostKey> &keys, QWidget *parent);

    std::vector<size_t> answer() const;

private:
    QTreeWidget *m_table;
};

} // namespace labgate
