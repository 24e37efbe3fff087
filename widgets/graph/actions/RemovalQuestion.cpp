#include "RemovalQuestion.h"

#include "core/Tr.h"
#include "document/edits/TopologyEdits.h"
#include "widgets/theme/Parts.h"

#include <QMessageBox>
#include <QPushButton>

namespace labgate {
namespace {

QString listed(const QString &heading, const QStringList &names)
{
    return names.isEmpty() ? QString() : "\n\n" + heading + "\n  • " + capped(names, 8).join("\n  • ");
}

QMessageBox *newMessage(QWidget *parent, const QString &title, const QString &text)
{
    auto *box = new QMessageBox(QMessageBox::NoIcon, title, text, QMessageBox::NoButton, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    return box;
}

} // namespace

void removeAfterAsking(TopologyDocument &document, const DocumentSelection &selection, QWidget *parent,
                       const std::function<void(const QString &)> &report)
{
    const Removal removal = planRemoval(document, selection);
    const auto carryOut = [&document, parent, report, pinned = removal.pinnedLinks](const DocumentChange &change) {
        if (const auto done = document.apply(change); !done)
            newMessage(parent, change.description, done.error().message)->open();
        else if (report && pinned > 0)
            report(Tr::tr("The addresses of the later links are now written in the file, so that they stay the same."));
    };
    if (removal.tests.isEmpty() && removal.scenarios.isEmpty()) {
        carryOut(removal.change);
        return;
    }

    QMessageBox *box = newMessage(parent, removal.change.description,
                                  Tr::tr("%1? It is still in use.").arg(removal.change.description) +
                                      listed(Tr::tr("Tests that name it:"), removal.tests) +
                                      listed(Tr::tr("Scenarios with steps that need it:"), removal.scenarios));
    box->setObjectName("removalQuestion");
    const auto offer = [&](const QString &name, const QString &text, const DocumentChange &change) {
        QPushButton *button = theme::named(box->addButton(text, QMessageBox::AcceptRole), name);
        QObject::connect(button, &QPushButton::clicked, box, [carryOut, change] { carryOut(change); });
    };
    offer("keepDependents", Tr::tr("Delete and &keep them"), removal.change);
    offer("deleteDependents", Tr::tr("Delete them &too"), removal.withDependents);
    box->setDefaultButton(box->addButton(QMessageBox::Cancel));
    // The plan holds only for the text that it was made from.
    QObject::connect(&document, &TopologyDocument::textEdited, box, &QDialog::reject);
    box->open();
}

} // namespace labgate
