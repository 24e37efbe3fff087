#include "Dialogs.h"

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

} // namespace labgate::theme
