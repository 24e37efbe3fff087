#include "DifferenceDialog.h"

#include "core/Tr.h"
#include "review/compare/TextDiff.h"
#include "widgets/theme/Listing.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>

namespace labgate {

void askAboutDifferences(QWidget *parent, const QString &question, const QString &explanation,
                         const std::vector<TextDifference> &differences, const std::vector<theme::Answer> &answers)
{
    auto *dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(question);
    QStringList blocks;
    for (const auto &[title, before, after] : differences) {
        const QString lines = review::unifiedDiff(before, after);
        blocks << theme::Listing::heading + title + '\n' +
                      (lines.isEmpty() ? Tr::tr("No line differs.") + '\n' : lines);
    }
    auto *listing = new theme::Listing("difference", Tr::tr("The difference"));
    listing->setFrameShape(QFrame::StyledPanel);
    listing->setPlainText(blocks.join('\n'));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    for (const theme::Answer &answer : answers) {
        QPushButton *button = buttons->addButton(answer.text, &answer == answers.data() ? QDialogButtonBox::AcceptRole
                                                                                        : QDialogButtonBox::ActionRole);
        QObject::connect(button, &QPushButton::clicked, dialog, &QDialog::accept);
        QObject::connect(button, &QPushButton::clicked, parent, answer.action, Qt::QueuedConnection);
    }
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QBoxLayout *column = theme::dialogColumn(dialog, question, explanation);
    column->addWidget(listing, 1);
    column->addWidget(buttons);
    dialog->resize(720, 520);
    dialog->open();
}

} // namespace labgate
