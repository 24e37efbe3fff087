#include "CommandPalette.h"

#include "widgets/theme/Icons.h"
#include "widgets/theme/Layouts.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QTimer>
#include <QTreeWidget>

namespace labgate {
namespace {

constexpr size_t mostRows = 100;

void collect(const QList<QAction *> &actions, const QString &menu, std::vector<PaletteEntry> &entries)
{
    for (QAction *action : actions) {
        if (action->isSeparator() || !action->isEnabled())
            continue;
        if (action->menu())
            collect(action->menu()->actions(), action->iconText(), entries);
        else
            entries.push_back({menu + ": " + QAction(action->text()).iconText(),
                               action->shortcut().toString(QKeySequence::NativeText), action->icon(),
                               [action] { action->trigger(); }});
    }
}

/// Lower is better; -1 unless the text holds every word.
int rankOf(const QString &text, const QStringList &words)
{
    int rank = text.contains(words.join(' '), Qt::CaseInsensitive) ? 0 : 1;
    for (const QString &word : words) {
        const qsizetype at = text.indexOf(word, 0, Qt::CaseInsensitive);
        if (at < 0)
            return -1;
        rank += at > 0 && text[at - 1].isLetter() ? 2 : 0;
    }
    return text.compare(words.join(' '), Qt::CaseInsensitive) == 0 ? 0 : rank + 1;
}

} // namespace

std::vector<PaletteEntry> entriesOf(const QMenuBar &menus)
{
    std::vector<PaletteEntry> entries;
    collect(menus.actions(), {}, entries);
    return entries;
}

CommandPalette::CommandPalette(std::vector<PaletteEntry> entries, QWidget *window)
    : QFrame(window, Qt::Popup), m_entries(std::move(entries)), m_query(new QLineEdit), m_list(new QTreeWidget)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(StyledPanel);
    m_query->setPlaceholderText(tr("Type a command, or the name of a node, check or scenario"));
    m_query->setAccessibleName(tr("Command palette"));
    m_query->addAction(theme::icon("search", theme::Tone::Muted), QLineEdit::LeadingPosition);
    m_query->installEventFilter(this);
    m_list->setAccessibleName(tr("Matches"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setFrameShape(NoFrame);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->setColumnWidth(1, 130);
    theme::column({.in = this, .margins = {8, 8, 8, 8}}, {m_query, m_list});
    resize(600, 380);
    move(window->mapToGlobal(QPoint((window->width() - width()) / 2, 72)));
    m_query->setFocus();

    connect(m_query, &QLineEdit::textChanged, this, &CommandPalette::refill);
    connect(m_query, &QLineEdit::returnPressed, this, &CommandPalette::runCurrent);
    connect(m_list, &QTreeWidget::itemClicked, this, &CommandPalette::runCurrent);
    refill();
}

void CommandPalette::refill()
{
    const QStringList words = m_query->text().split(' ', Qt::SkipEmptyParts);
    std::vector<std::pair<int, size_t>> ranked;
    for (size_t i = 0; i < m_entries.size(); ++i) {
        if (const int rank = rankOf(m_entries[i].text, words); rank >= 0)
            ranked.emplace_back(rank, i);
    }
    std::ranges::sort(ranked);
    ranked.resize(std::min(ranked.size(), mostRows));
    QPixmap blank(16, 16);
    blank.fill(Qt::transparent);
    m_list->clear();
    for (const auto &[rank, position] : ranked) {
        const PaletteEntry &entry = m_entries[position];
        auto *item = new QTreeWidgetItem(m_list, {entry.text, entry.note});
        item->setIcon(0, entry.icon.isNull() ? QIcon(blank) : entry.icon);
        item->setData(0, Qt::UserRole, qulonglong(position));
        item->setForeground(1, theme::color(theme::Tone::Muted));
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
}

void CommandPalette::runCurrent()
{
    if (!m_list->currentItem())
        return;
    // The window gets its focus back first, since some actions depend on it.
    QTimer::singleShot(0, parentWidget(), m_entries[m_list->currentItem()->data(0, Qt::UserRole).toULongLong()].run);
    close();
}

bool CommandPalette::eventFilter(QObject *, QEvent *event)
{
    const bool movesInList = event->type() == QEvent::KeyPress &&
                             QList<int>{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown}.contains(
                                 static_cast<QKeyEvent *>(event)->key());
    if (movesInList)
        QCoreApplication::sendEvent(m_list, event);
    return movesInList;
}

} // namespace labgate
