#include "Dialogs.h"

#include "Layouts.h"
#include "Parts.h"
#include "widgets/theme/Layouts.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace labgate::theme {

void chooseFile(QWidget *parent, FileChoice choice, const QString &title, const QString &suggestion,
                const QString &filter, const std::function<void(const QString &path)> &chosen)
{
    auto *dialog = new QFileDialog(parent, title, suggestion, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(choice == FileChoice::Save ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen);
    dialog->setFileMode(choice == FileChoice::Save   ? QFileDialog::AnyFile
                        : choice == FileChoice::Open ? QFileDialog::ExistingFile
                                                     : QFileDialog::Directory);
    QObject::connect(dialog, &QDialog::accepted, parent, [dialog, chosen] { chosen(dialog->selectedFiles().first()); });
    dialog->open();
}

void ask(QWidget *parent, const QString &question, const QString &detail, const std::vector<Answer> &answers)
{
    auto *box = new QMessageBox(QMessageBox::Question, {}, {}, QMessageBox::Cancel, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::RichText);
    box->setText("<p><b>" + question.toHtmlEscaped() + "</b></p><p>" + detail.toHtmlEscaped() + "</p>");
    for (const Answer &answer : answers) {
        const bool isFirst = &answer == &answers.front();
        QPushButton *button =
            box->addButton(answer.text, isFirst ? QMessageBox::AcceptRole : QMessageBox::DestructiveRole);
        if (isFirst)
            box->setDefaultButton(button);
        QObject::connect(button, &QPushButton::clicked, parent, answer.action, Qt::QueuedConnection);
    }
    box->open();
}

QBoxLayout *dialogColumn(QDialog *dialog, const QString &title, const QString &explanation)
{
    return theme::column({.in = dialog, .margins = {20, 18, 20, 16}, .spacing = 10},
                         {heading(title), paragraph(explanation, Tone::Muted)});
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
