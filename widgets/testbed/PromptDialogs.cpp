#include "PromptDialogs.h"

#include "widgets/theme/Dialogs.h"
#include "widgets/theme/Parts.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace labgate {

using theme::Tone;

SecretDialog::SecretDialog(const SecretQuestion &question, QWidget *parent)
    : QDialog(parent), m_secret(new QLineEdit), m_store(new QCheckBox(tr("&Keep it in the keychain")))
{
    setWindowTitle(tr("Log in"));
    setMinimumWidth(420);
    QBoxLayout *column = theme::dialogColumn(
        this, question.label, tr("It is needed for %1, and is never written to a file.").arg(question.device));
    auto *rejected = new theme::Banner;
    column->addWidget(rejected);
    if (question.wasRejected)
        rejected->setMessage(Tone::Failed, tr("The last one was rejected."));
    theme::named(m_secret, "secret", question.label);
    m_secret->setEchoMode(QLineEdit::Password);
    column->addWidget(m_secret);
    column->addWidget(m_store);
    m_store->setChecked(question.canBeStored);
    m_store->setVisible(question.canBeStored);
    QPushButton *accept = theme::addDialogButtons(this, tr("Log in"));
    accept->setEnabled(false);
    accept->setDefault(true);
    connect(m_secret, &QLineEdit::textChanged, accept,
            [accept](const QString &text) { accept->setEnabled(!text.isEmpty()); });
    m_secret->setFocus();
}

SecretAnswer SecretDialog::answer() const
{
    return {m_secret->text(), m_store->isChecked()};
}

HostKeyDialog::HostKeyDialog(const std::vector<UnknownHostKey> &keys, QWidget *parent)
    : QDialog(parent), m_table(new QTreeWidget)
{
    setWindowTitle(tr("Unknown host keys"));
    QStringList files;
    for (const UnknownHostKey &key : keys) {
        files << key.knownHostsFile;
        const QString devices = key.devices.size() == 1
                                    ? key.devices.front()
                                    : tr("%1 and %2 more").arg(key.devices.front()).arg(key.devices.size() - 1);
        auto *item = new QTreeWidgetItem(m_table, {devices, key.address, key.type, key.fingerprint});
        item->setToolTip(0, theme::plainToolTip(key.devices.join(", ")));
        item->setCheckState(0, Qt::Checked);
        item->setFont(3, theme::monospaceFont());
    }
    files.removeDuplicates();
    QBoxLayout *column = theme::dialogColumn(
        this, keys.size() == 1 ? tr("Trust this host key?") : tr("Trust these %1 host keys?").arg(keys.size()),
        tr("Compare each fingerprint with the one that the device shows on its console. No "
           "password has been sent to them. Trusted keys are recorded in %1.")
            .arg(files.join(", ")));
    m_table->setAccessibleName(tr("Host keys"));
    m_table->setHeaderLabels({tr("For"), tr("Address"), tr("Type"), tr("Fingerprint")});
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    for (int section = 0; section < m_table->columnCount() - 1; ++section) {
        m_table->resizeColumnToContents(section);
        m_table->setColumnWidth(section, m_table->columnWidth(section) + 18);
    }
    auto *all = new QCheckBox(tr("&All"));
    all->setChecked(true);
    column->addWidget(m_table, 1);
    column->addWidget(all);
    all->setVisible(keys.size() > 1);
    QPushButton *accept = theme::addGuardedButtons(this, tr("&Trust and connect"));
    connect(m_table, &QTreeWidget::itemChanged, this, [this, accept, all] {
        const qsizetype trusted = std::ssize(answer());
        accept->setEnabled(trusted > 0);
        all->setChecked(trusted == m_table->topLevelItemCount());
    });
    connect(all, &QCheckBox::clicked, m_table, [this](bool isOn) {
        for (int row = 0; row < m_table->topLevelItemCount(); ++row)
            m_table->topLevelItem(row)->setCheckState(0, isOn ? Qt::Checked : Qt::Unchecked);
    });
    resize(820, 210 + 26 * int(std::min<size_t>(keys.size(), 14)));
}

std::vector<size_t> HostKeyDialog::answer() const
{
    std::vector<size_t> trusted;
    for (int row = 0; row < m_table->topLevelItemCount(); ++row) {
        if (m_table->topLevelItem(row)->checkState(0) == Qt::Checked)
            trusted.push_back(size_t(row));
    }
    return trusted;
}

} // namespace labgate
