#include "ChangeDialogs.h"

#include "core/secrets/Masking.h"
#include "widgets/forms/GrowingEdit.h"
#include "widgets/theme/Dialogs.h"
#include "widgets/theme/Icons.h"
#include "widgets/theme/Layouts.h"
#include "widgets/theme/Parts.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QHeaderView>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QToolButton>
#include <QTreeWidget>

namespace labgate {
namespace {

using theme::Tone;

class TightRows : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return {QStyledItemDelegate::sizeHint(option, index).width(), option.fontMetrics.height() + 4};
    }
};

/// One row for each line, and none left out: what is approved must be there to be read.
class Listing
{
public:
    Listing(QTreeWidget *tree, const Preview &preview) : m_tree(tree), m_preview(preview) {}

    void add(const PlannedAction &action)
    {
        if (action.testId.isEmpty()) {
            m_test = m_tree->invisibleRootItem();
        } else if (!m_test || action.testId != m_last->testId || action.phase != m_last->phase) {
            m_test =
                heading(m_tree->invisibleRootItem(), theme::icon("change", Tone::Error),
                        action.phase.isEmpty() ? action.testId
                                               : PreviewDialog::tr("%1, in phase %2").arg(action.testId, action.phase));
            m_device = nullptr;
        }
        if (!m_device || action.device != m_last->device) {
            const QString endpoint = m_preview.endpoints.value(action.device);
            m_device = heading(m_test, theme::icon("node-frr", Tone::Accent),
                               endpoint.isEmpty() ? action.device : action.device + "  ·  " + endpoint);
        }
        m_last = &action;
        addPrecondition(action);
        for (const QString &line : stepLines(action.steps, action.device))
            row(m_blank, line, Tone::Text)->setFont(0, m_fixed);
        if (!action.undo.empty())
            row(m_undo, PreviewDialog::tr("To undo it:"), Tone::Muted);
        for (const QString &line : stepLines(action.undo, action.device))
            row(m_blank, line, Tone::Muted)->setFont(0, m_fixed);
        for (const QString &note : action.notes)
            row(m_blank, note, Tone::Muted);
        for (const QString &warning : action.warnings)
            row(theme::icon("warning", Tone::Error), warning, Tone::Error);
    }

    int width() const { return int(m_longest) * QFontMetrics(m_fixed).horizontalAdvance('M') * 9 / 8; }

private:
    static QIcon blankIcon()
    {
        QPixmap clear(16, 16);
        clear.fill(Qt::transparent);
        return clear;
    }

    QTreeWidgetItem *heading(QTreeWidgetItem *parent, const QIcon &icon, const QString &text)
    {
        m_longest = std::max(m_longest, text.size());
        auto *item = new QTreeWidgetItem(parent, {text});
        item->setIcon(0, icon);
        item->setFont(0, theme::scaledFont(1, QFont::DemiBold));
        return item;
    }

    QTreeWidgetItem *row(const QIcon &icon, const QString &text, Tone tone)
    {
        auto *item = new QTreeWidgetItem(m_device, {maskSecrets(text).replace('\n', ' ')});
        item->setIcon(0, icon);
        item->setForeground(0, theme::color(tone));
        m_longest = std::max(m_longest, item->text(0).size());
        return item;
    }

    void addPrecondition(const PlannedAction &action)
    {
        using enum PlannedAction::Precondition;
        if (action.object.isEmpty() && action.precondition.isEmpty())
            return;
        const QString about = action.precondition.isEmpty()
                                  ? action.object
                                  : PreviewDialog::tr("%1: %2").arg(action.object, action.precondition.trimmed());
        if (action.state == Holds)
            row(m_holds, about, Tone::Muted)->setToolTip(0, theme::plainToolTip(maskSecrets(action.found)));
        else if (action.state == Fails)
            row(theme::outcomeIcon(Outcome::Failed),
                PreviewDialog::tr("%1 — does not hold, so nothing would be sent to this device").arg(about),
                Tone::Failed);
        else if (action.state == Later)
            row(theme::icon("history", Tone::Muted),
                PreviewDialog::tr("%1 — not yet; it is checked when its turn comes").arg(about), Tone::Muted);
        else
            row(theme::outcomeIcon(Outcome::NotRun), about, Tone::Muted);
        if (action.state != Holds && action.state != Later && !action.found.isEmpty())
            row(m_blank, PreviewDialog::tr("Found: %1").arg(action.found), Tone::Muted);
    }

    QTreeWidget *m_tree;
    const Preview &m_preview;
    const PlannedAction *m_last = nullptr;
    QTreeWidgetItem *m_test = nullptr;
    QTreeWidgetItem *m_device = nullptr;
    qsizetype m_longest = 0;
    const QFont m_fixed = theme::monospaceFont();
    const QIcon m_blank = blankIcon();
    const QIcon m_undo = theme::icon("undo", Tone::Muted);
    const QIcon m_holds = theme::outcomeIcon(Outcome::Passed);
};

void addBanner(QBoxLayout *column, const QString &name, Tone tone, QStringList lines)
{
    lines = capped(distinct(lines), 5);
    auto *banner = theme::named(new theme::Banner, name);
    column->addWidget(banner);
    banner->setMessage(tone, maskSecrets(lines.join('\n')));
}

QString titleOf(const Preview &preview, bool isReal)
{
    const qsizetype count = preview.endpoints.size();
    if (preview.actions.empty())
        return PreviewDialog::tr("There are no commands to show");
    if (preview.purpose == Preview::Purpose::Overwrite)
        return PreviewDialog::tr("Overwrite what has changed since the run?");
    if (!isReal)
        return preview.purpose == Preview::Purpose::Undo ? PreviewDialog::tr("Undo these changes on the lab?")
                                                         : PreviewDialog::tr("This would be sent to the lab");
    const QString devices =
        count == 1 ? PreviewDialog::tr("1 real device") : PreviewDialog::tr("%1 real devices").arg(count);
    return (preview.purpose == Preview::Purpose::Undo ? PreviewDialog::tr("Undo these changes on %1?")
                                                      : PreviewDialog::tr("Send this to %1?"))
        .arg(devices);
}

QString explanationOf(const Preview &preview)
{
    switch (preview.purpose) {
    case Preview::Purpose::Command:
        return PreviewDialog::tr(
            "The run is waiting to send this, which could not be listed beforehand. If you cancel, it is not sent.");
    case Preview::Purpose::Undo:
        return PreviewDialog::tr("The run left these changes in place. This puts back the values that were read before "
                                 "them. If you cancel, they stay.");
    case Preview::Purpose::Overwrite:
        return PreviewDialog::tr(
            "These settings are no longer as the run left them. If you cancel, they stay as they are now.");
    case Preview::Purpose::Save:
        return PreviewDialog::tr("This saves the whole running config, also what others have changed.");
    case Preview::Purpose::Run:
        break;
    }
    return PreviewDialog::tr(
        "Nothing has been changed yet. Each precondition is read again just before its commands are sent.");
}

} // namespace

PreviewDialog::PreviewDialog(const Preview &preview, bool isForRealDevices, QWidget *parent) : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(titleOf(preview, isForRealDevices));
    QBoxLayout *column = theme::dialogColumn(this, titleOf(preview, isForRealDevices), explanationOf(preview));
    QStringList cautions = preview.doubts;
    for (const PlannedAction &action : preview.actions)
        cautions += action.warnings;
    addBanner(column, "previewProblems", Tone::Failed, preview.problems);
    addBanner(column, "previewCautions", Tone::Error, cautions);

    auto *tree = theme::named(new QTreeWidget, "preview", tr("Commands, by test and device"));
    tree->setHeaderHidden(true);
    tree->setUniformRowHeights(true);
    tree->setRootIsDecorated(false);
    tree->setItemsExpandable(false);
    tree->setIndentation(18);
    tree->setItemDelegate(new TightRows(tree));
    tree->setIconSize({16, 16});
    tree->setTextElideMode(Qt::ElideNone);
    tree->setSelectionMode(QAbstractItemView::NoSelection);
    tree->header()->setStretchLastSection(false);
    Listing listing(tree, preview);
    for (const PlannedAction &action : preview.actions)
        listing.add(action);
    tree->expandAll();
    // No line is cut short, however far down it stands.
    tree->setColumnWidth(0, listing.width() + 2 * tree->indentation() + 48);
    column->addWidget(tree, 1);

    auto *aware = theme::named(new QCheckBox(tr("I have &read the warnings")), "aware");
    column->addWidget(aware);
    aware->setVisible(isForRealDevices && !cautions.isEmpty());
    const QString verb = preview.purpose == Preview::Purpose::Undo        ? tr("&Undo them")
                         : preview.purpose == Preview::Purpose::Overwrite ? tr("&Overwrite")
                         : preview.purpose == Preview::Purpose::Save      ? tr("&Save")
                         : !isForRealDevices                              ? tr("&Run on the lab")
                         : preview.actions.empty()                        ? tr("&Run")
                                                                          : tr("&Approve and send");
    QPushButton *accept = theme::addGuardedButtons(this, verb);
    accept->setEnabled(!isForRealDevices || cautions.isEmpty());
    connect(aware, &QCheckBox::toggled, accept, &QWidget::setEnabled);
    QPushButton *copy = findChild<QDialogButtonBox *>()->addButton(tr("Co&py as text"), QDialogButtonBox::ResetRole);
    copy->setAutoDefault(false);
    connect(copy, &QPushButton::clicked, this, [preview] { QGuiApplication::clipboard()->setText(preview.text()); });
    findChild<QDialogButtonBox *>()->button(QDialogButtonBox::Cancel)->setFocus();
    resize(860, 560);
}

void PreviewDialog::warnOfCode()
{
    auto *banner = theme::named(new theme::Banner, "previewCode");
    static_cast<QBoxLayout *>(layout())->insertWidget(2, banner);
    banner->setMessage(Tone::Accent, theme::icon("code", Tone::Accent),
                       tr("What Python jobs send cannot be listed beforehand. On real devices, each of their changes "
                          "waits for your approval."));
}

NotRestoredDialog::NotRestoredDialog(const std::vector<NotRestored> &devices, QWidget *parent) : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("NOT RESTORED"));
    QBoxLayout *column = theme::dialogColumn(
        this, tr("NOT RESTORED"),
        tr("These devices are still changed. Try Undo in the list of changes, or paste their commands by hand."));
    auto *sheet = new QWidget;
    QBoxLayout *list = theme::scrollingColumn(sheet, 0);
    for (const NotRestored &device : devices) {
        const QString exact = device.commands.join('\n');
        const QString commands = maskSecrets(exact);
        QToolButton *copy = theme::iconButton("copy", tr("Copy"));
        copy->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        connect(copy, &QToolButton::clicked, this, [exact] { QGuiApplication::clipboard()->setText(exact + '\n'); });
        QBoxLayout *head = theme::row({}, {{theme::heading(device.device), 1}, copy});
        auto *text = new GrowingEdit(commands);
        theme::named(text, "restoreCommands", tr("Commands for %1").arg(device.device));
        text->setReadOnly(true);
        list->addLayout(head);
        list->addWidget(theme::paragraph(maskSecrets(device.reason), Tone::Failed));
        const QString advice = commands == exact
                                   ? tr("Paste this on %1, %2:")
                                   : tr("Press Copy, which gives the hidden secrets too, and paste on %1, %2:");
        for (QWidget *part :
             std::initializer_list<QWidget *>{theme::paragraph(advice.arg(device.device, device.prompt)), text}) {
            list->addWidget(part);
            part->setHidden(exact.isEmpty());
        }
        copy->setEnabled(!exact.isEmpty());
    }
    column->addWidget(sheet, 1);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    column->addWidget(buttons);
    resize(640, 420);
}

} // namespace labgate
