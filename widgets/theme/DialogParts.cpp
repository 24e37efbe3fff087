#include "DialogParts.h"

#include "Parts.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>

namespace labgate::theme {

QVBoxLayout *dialogColumn(QDialog *dialog, const QString &title, const QString &explanation)
{
    auto *column = new QVBoxLayout(dialog);
    column->setContentsMargins(20, 18, 20, 16);
    column->setSpacing(10);
    column->addWidget(heading(title));
    column->addWidget(paragraph(explanation, Tone::Muted));
    return column;
}

QPushButton *addDialogButtons(QDialog *dialog, const QString &acceptText)
{
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton *accept = buttons->addButton(acceptText, QDialogButtonBox::AcceptRole);
    accept->setObjectName("accept");
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->layout()->addWidget(buttons);
    return accept;
}

QPushButton *addGuardedButtons(QDialog *dialog, const QString &acceptText)
{
    QPushButton *accept = addDialogButtons(dialog, acceptText);
    accept->setAutoDefault(false);
    dialog->findChild<QDialogButtonBox *>()->button(QDialogButtonBox::Cancel)->setDefault(true);
    return accept;
}

} // namespace labgate::theme
