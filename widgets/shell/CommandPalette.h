#pragma once

#include <QFrame>
#include <QIcon>

#include <functional>

class QLineEdit;
class QMenuBar;
class QTreeWidget;

namespace labgate {

struct PaletteEntry {
    QString text;
    /// Its shortcut, or what sort of thing it is.
    QString note;
    QIcon icon;
    std::function<void()> run;
};

/// Every action of the menus that can be done now.
std::vector<PaletteEntry> entriesOf(const QMenuBar &menus);

/// Finds an entry by any of its words, and runs it. Deletes itself when closed.
class CommandPalette : public QFrame
{
    Q_OBJECT

public:
    CommandPalette(std::vector<PaletteEntry> entries, QWidget *window);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void refill();
    void runCurrent();

    std::vector<PaletteEntry> m_entries;
    QLineEdit *m_query;
    QTreeWidget *m_list;
};

} // namespace labgate
