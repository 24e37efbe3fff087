#pragma once

#include "support/TestFiles.h"
#include "widgets/shell/MainWindow.h"

#include <QAbstractItemModel>
#include <QTemporaryDir>

namespace labgate {
class GraphPane;
class TerminalView;
} // namespace labgate

namespace labgate::test {

/// Two routers that peer over eBGP, each with a host, three checks that pass and a scenario.
extern const QByteArray twoRouters;

/// The real window in a throwaway home, worked through its widgets as a user would.
/// What looks for a widget ends the test program if none shows.
class Bench
{
public:
    Bench();
    /// Opens a project with this topology.
    explicit Bench(const QByteArray &topology);
    ~Bench();

    MainWindow &window() { return *m_window; }
    TopologyDocument &document() { return m_window->document(); }
    LabController &controller() { return m_window->controller(); }
    GraphPane &graph();
    QString home() const { return m_home.path(); }
    /// Ends the window as a crash would, and starts another in the same home.
    void restart();

    /// The last visible widget of that name, if there is one.
    QWidget *shown(const QString &name) const;
    template <typename Widget = QWidget>
    Widget *widget(const QString &name) const
    {
        return &dynamic_cast<Widget &>(*await(name));
    }
    /// Of a label, banner, input or output view. Empty if it does not show.
    QString textOf(const QString &name) const;

    QAction *action(const QString &id) const;
    void trigger(const QString &id);
    void click(const QString &name);
    /// In whichever window shows a button with this text.
    void clickButton(const QString &text);
    /// Replaces the input's text, key by key.
    void type(const QString &name, const QString &text);
    void enter(const QString &name, const QString &text);
    /// The item with this data, or else with this text.
    void choose(const QString &name, const QString &item);
    void clickTab(const QString &title);

    void clickCheck(const QString &name);
    /// As the list tells a screen reader: "passed", "failed exploratory", "passed stale".
    QString verdictOf(const QString &name) const;
    /// Runs a command in the node's tab and waits for the answer.
    void ask(const QString &node, const QString &command);
    /// Opens the node's terminal, waits for its prompt, and types the lines.
    TerminalView *typeAtConsole(const QString &node, const QString &lines);
    /// Clicks the first row of the answer's tree with this key.
    void clickValue(const QString &key);
    void drawLink(const QString &from, const QString &to);
    /// Opens the graph's context menu there, and takes the item whose text starts so.
    void chooseOnGraph(const QPoint &point, const QString &item);

    [[nodiscard]] bool waitUntilIdle();
    /// Triggers the action, and waits for what it starts.
    [[nodiscard]] bool run(const QString &id);

private:
    QWidget *await(const QString &name) const;
    QModelIndex rowOf(const QString &name) const;

    QTemporaryDir m_home;
    std::unique_ptr<MainWindow> m_window;
};

/// Each row's cells, joined, and then the rows below it.
QStringList rowsOf(const QAbstractItemModel &model, const QString &separator, const QModelIndex &parent = {});

/// The ids of the processes that descend from one.
QStringList descendantsOf(const QString &process = "self");

} // namespace labgate::test

#define TRY_CONTAINS(text, part) QTRY_VERIFY2_WITH_TIMEOUT(QString(text).contains(part), qPrintable(text), 30'000)
