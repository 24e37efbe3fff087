#include "RecordedRunsDialog.h"

#include "core/secrets/Masking.h"
#include "widgets/theme/Dialogs.h"
#include "widgets/theme/Parts.h"
#include "widgets/theme/Table.h"
#include "widgets/theme/Theme.h"

#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QPushButton>

namespace labgate {
namespace {

QString stateOf(const RecordedRun &run)
{
    if (!run.problem.isEmpty())
        return run.isLive ? RecordedRunsDialog::tr("Still running") : RecordedRunsDialog::tr("Cannot be read");
    if (run.isUnfinished)
        return RecordedRunsDialog::tr("Unfinished");
    return run.unsavedDevices().isEmpty() ? RecordedRunsDialog::tr("In place") : RecordedRunsDialog::tr("Not saved");
}

QString detailsOf(const RecordedRun &run)
{
    QStringList parts{run.problem};
    for (const StillChanged &device : run.changes)
        parts << (QStringList{device.summary} + device.lines).join('\n');
    parts.removeAll({});
    return maskSecrets(parts.join("\n\n"));
}

} // namespace

RecordedRunsDialog::RecordedRunsDialog(const std::vector<RecordedRun> &runs, QWidget *parent) : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Changes in place"));
    QBoxLayout *column = theme::dialogColumn(
        this, tr("Changes in place"),
        runs.empty()
            ? tr("No run of this project has left a change in place. A run that does is listed here, to be undone or "
                 "saved.")
            : tr("This is what the journals hold. An undo reads the devices first, and shows what it would send."));

    std::vector<theme::TableRow> rows;
    for (const RecordedRun &run : runs) {
        const QString started = run.started.isValid() ? QLocale().toString(run.started, QLocale::ShortFormat) : run.id;
        rows.push_back({{started, run.target.section('/', -1), stateOf(run), run.devices().join(", ")}});
    }
    auto *table = new theme::Table("recordedRuns", tr("Runs that have left changes"),
                                   {tr("Started"), tr("Target"), tr("State"), tr("Devices")}, 3);
    table->setRows(std::move(rows));
    column->addWidget(table, 2);

    auto *details = theme::named(new QPlainTextEdit, "recordedChanges", tr("What the run has changed"));
    details->setReadOnly(true);
    details->setFont(theme::monospaceFont());
    column->addWidget(details, 3);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    column->addWidget(buttons);
    const auto addAction = [&](const QString &text, void (RecordedRunsDialog::*chosen)(const RecordedRun &)) {
        QPushButton *button = buttons->addButton(text, QDialogButtonBox::ActionRole);
        button->setEnabled(false);
        connect(button, &QPushButton::clicked, this, [=, this] {
            const RecordedRun &run = runs.at(size_t(table->currentRow()));
            accept();
            emit(this->*chosen)(run);
        });
        return button;
    };
    QPushButton *undo = addAction(tr("&Undo…"), &RecordedRunsDialog::undoChosen);
    QPushButton *save = addAction(tr("&Save…"), &RecordedRunsDialog::saveChosen);
    connect(table, &theme::Table::currentRowChanged, this, [=](int row) {
        const RecordedRun run = row >= 0 ? runs.at(size_t(row)) : RecordedRun();
        details->setPlainText(detailsOf(run));
        undo->setEnabled(!run.changes.empty());
        save->setEnabled(run.canBeSaved());
    });
    table->setCurrentRow(0);
    table->setFocus();
    resize(760, 520);
}

} // namespace labgate
