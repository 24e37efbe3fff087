#include "PythonDialogs.h"

#include "jobs/python/PythonSettings.h"
#include "widgets/theme/Dialogs.h"
#include "widgets/theme/Layouts.h"
#include "widgets/theme/Parts.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QToolButton>

namespace labgate {

using theme::Tone;

TrustDialog::TrustDialog(const QString &project, const QStringList &files, bool wasEverTrusted, QWidget *parent)
    : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Python jobs"));
    QBoxLayout *column = theme::dialogColumn(
        this,
        wasEverTrusted ? tr("This code has changed since you trusted it") : tr("Trust this project's Python code?"),
        tr("A Python job is a program that runs with all your rights. It can read your files and the testbed's "
           "credentials, and reach the network by itself. Trust it only if you know where it comes from."));
    auto *list = theme::named(new QListWidget, "untrusted", tr("The code"));
    list->setUniformItemSizes(true);
    list->addItems(files);
    column->addWidget(new theme::ElidedLabel(project));
    column->addWidget(list, 1);
    theme::addGuardedButtons(this, tr("&Trust and run"));
    resize(560, 340);
}

InterpreterDialog::InterpreterDialog(const QString &project, QWidget *parent) : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Python interpreter"));
    QBoxLayout *column = theme::dialogColumn(this, tr("Which Python runs this project's jobs?"),
                                             tr("A virtual environment's folder, or a program. The setting is yours "
                                                "alone, and is not stored in the project."));
    auto *input = theme::named(new QLineEdit(python::interpreterSetting(project)), "interpreter", tr("Interpreter"));
    input->setPlaceholderText("python3");
    QToolButton *browse = theme::iconButton("open", tr("Choose a virtual environment"));
    QBoxLayout *row = theme::row({}, {{input, 1}, browse});
    auto *finding = theme::named(new theme::Banner, "interpreterFinding");
    column->addLayout(row);
    column->addWidget(finding);
    column->addStretch();
    QPushButton *accept = theme::addDialogButtons(this, tr("Use it"));
    accept->setDefault(true);
    accept->setEnabled(false);

    const auto say = [finding](Tone tone, const QString &text) { finding->setMessage(tone, text); };
    const auto examine = [=] {
        const QString typed = input->text().trimmed();
        const auto found = python::findInterpreter(project, typed.isEmpty() ? QString("python3") : typed);
        say(found ? Tone::Muted : Tone::Failed, found ? *found : found.error().message);
        accept->setEnabled(found || typed.isEmpty());
    };
    connect(input, &QLineEdit::textChanged, this, examine);
    connect(browse, &QToolButton::clicked, this, [=, this] {
        theme::chooseFile(this, theme::FileChoice::Folder, browse->text(), project, {},
                          [input](const QString &path) { input->setText(path); });
    });
    connect(this, &QDialog::accepted, this, [=, this] {
        if (const auto stored = python::setInterpreterSetting(project, input->text().trimmed()); !stored)
            emit failed(stored.error().message);
    });
    examine();
    resize(600, 260);
}

} // namespace labgate
