#include "NewProjectDialog.h"

#include "Examples.h"
#include "core/fields/FieldReader.h"
#include "widgets/forms/RecordEditors.h"
#include "widgets/theme/Dialogs.h"
#include "widgets/theme/Icons.h"
#include "widgets/theme/Parts.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QLineEdit>
#include <QPushButton>

namespace labgate {

NewProjectDialog::NewProjectDialog(const std::function<Result<>(const QString &)> &create, QWidget *parent)
    : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("New project"));
    setMinimumWidth(520);
    auto *name = theme::named(new QLineEdit("my-lab"), "name", tr("Name"));
    name->selectAll();
    auto *place = new QLineEdit(projectsFolder());
    place->setAccessibleName(tr("Create in"));
    QAction *browse = place->addAction(theme::icon("open", theme::Tone::Muted), QLineEdit::TrailingPosition);
    browse->setText(tr("Browse"));
    auto *problem = new theme::Banner;
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton *confirm = buttons->addButton(tr("Create"), QDialogButtonBox::AcceptRole);

    auto *column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->addWidget(
        theme::paragraph(tr("A project is a folder with a topology.yaml, ready for git."), theme::Tone::Muted));
    column->addWidget(labelledRow(tr("Name"), name));
    column->addWidget(labelledRow(tr("Create in"), place));
    column->addWidget(problem);
    column->addStretch();
    column->addWidget(buttons);
    confirm->setDefault(true);

    connect(browse, &QAction::triggered, this, [this, place] {
        theme::chooseFile(this, theme::FileChoice::Folder, tr("Create in"), place->text(), {},
                          [place](const QString &folder) { place->setText(folder); });
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [=, this] {
        const auto word = readScalar(name->text(), Field({}, FieldType::Name), {});
        if (const Result<> created = word ? create(QDir(place->text()).absoluteFilePath(*word)) : word.error())
            accept();
        else
            problem->setMessage(theme::Tone::Failed, created.error().message);
    });
}

} // namespace labgate
