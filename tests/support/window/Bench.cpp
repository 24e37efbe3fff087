#include "Bench.h"

#include "engine/AllKinds.h"
#include "widgets/graph/GraphPane.h"
#include "widgets/output/OutputDock.h"
#include "widgets/output/StreamView.h"
#include "widgets/output/TerminalView.h"
#include "widgets/theme/Parts.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDirIterator>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QSettings>
#include <QTabBar>
#include <QTreeView>

namespace labgate::test {
namespace {

constexpr int patience = 60'000;

template <typename Widget, typename Wanted>
Widget *awaitWidget(const QString &what, const Wanted &isWanted)
{
    Widget *found = nullptr;
    const auto look = [&] {
        for (QWidget *window : QApplication::topLevelWidgets()) {
            for (Widget *candidate : window->findChildren<Widget *>())
                found = candidate->isVisible() && isWanted(candidate) ? candidate : found;
        }
        return found != nullptr;
    };
    QCoreApplication::processEvents();
    if (!QTest::qWaitFor(look, 10'000))
        qFatal("Nothing shows for '%s'", qPrintable(what));
    return found;
}

/// The inspector follows the selection a turn of the event loop later, and new widgets show a turn after that.
void catchUp()
{
    for (int turn = 0; turn < 3; ++turn)
        QCoreApplication::processEvents();
}

void clickRow(QAbstractItemView *view, const QModelIndex &index)
{
    view->scrollTo(index);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(index).center());
    catchUp();
}

} // namespace

const QByteArray twoRouters = R"(# Two sites.
name: pair
nodes:
  - name: r1   # the west site
    type: frr
    asn: 65001
    router_id: 1.1.1.1
    networks: [10.1.0.0/24]
    bgp:
      neighbors:
        - {peer: r2, remote_as: 65002}
  - name: r2
    type: frr
    asn: 65002
    router_id: 2.2.2.2
    networks: [10.2.0.0/24]
    bgp:
      neighbors:
        - {peer: r1, remote_as: 65001}
  - {name: h1, type: host}
  - {name: h2, type: host}
links:
  - {endpoints: ["r1:eth1", "r2:eth1"], ipv4: [10.0.0.0/31, 10.0.0.1/31]}
  - {endpoints: ["r1:eth2", "h1:eth1"], ipv4: [10.1.0.1/24, 10.1.0.2/24]}
  - {endpoints: ["r2:eth2", "h2:eth1"], ipv4: [10.2.0.1/24, 10.2.0.2/24]}
tests:
  - name: learns_east
    kind: invariant
    type: route_present
    node: r1
    prefix: 10.2.0.0/24   # the east site's LAN
  - name: named
    kind: exec
    src: r2
    command: vtysh -c "show running-config"
    assertion: {contains: hostname r2}
  - {name: hosts_talk, kind: ping, src: h1, dst: h2, timeout_s: 1}
scenarios:
  - id: cut
    steps:
      - run: learns_east
      - fault: {link_down: {a: r1, b: r2}}
      - run: named
)";

Bench::Bench()
{
    qputenv("HOME", QFile::encodeName(home()));
    for (const char *variable : {"XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
        qunsetenv(variable);
    QCoreApplication::setOrganizationName("labgate");
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, home() + "/.config");
    restart();
}

Bench::Bench(const QByteArray &topology) : Bench()
{
    putFile(home() + "/project/topology.yaml", topology);
    m_window->open(home() + "/project");
    catchUp();
}

Bench::~Bench() = default;

void Bench::restart()
{
    m_window.reset();
    m_window = std::make_unique<MainWindow>(allKinds());
    m_window->show();
    m_window->activateWindow();
    if (!QTest::qWaitForWindowActive(m_window.get(), patience))
        qFatal("The window did not show");
}

GraphPane &Bench::graph()
{
    return *m_window->findChild<GraphPane *>();
}

QWidget *Bench::shown(const QString &name) const
{
    QList<QWidget *> found = m_window->findChildren<QWidget *>(name);
    found.removeIf([](const QWidget *widget) { return !widget->isVisible(); });
    return found.isEmpty() ? nullptr : found.last();
}

QWidget *Bench::await(const QString &name) const
{
    return awaitWidget<QWidget>(name, [&](const QWidget *widget) { return widget->objectName() == name; });
}

QString Bench::textOf(const QString &name) const
{
    const QWidget *widget = shown(name);
    if (const auto *banner = dynamic_cast<const theme::Banner *>(widget))
        return banner->text();
    if (const auto *editor = qobject_cast<const QPlainTextEdit *>(widget))
        return editor->toPlainText();
    if (const auto *box = qobject_cast<const QComboBox *>(widget))
        return box->currentText();
    return widget ? widget->property("text").toString() : QString();
}

QAction *Bench::action(const QString &id) const
{
    auto *found = m_window->findChild<QAction *>(id);
    if (!found)
        qFatal("There is no action '%s'", qPrintable(id));
    return found;
}

void Bench::trigger(const QString &id)
{
    if (!QTest::qWaitFor([&] { return action(id)->isEnabled(); }, patience))
        qFatal("The action '%s' is disabled", qPrintable(id));
    action(id)->trigger();
    catchUp();
}

void Bench::click(const QString &name)
{
    QWidget *target = widget(name);
    QTest::mouseClick(target->focusProxy() ? target->focusProxy() : target, Qt::LeftButton);
    catchUp();
}

void Bench::clickButton(const QString &text)
{
    QTest::mouseClick(
        awaitWidget<QAbstractButton>(text, [&](auto *button) { return button->text().remove('&') == text; }),
        Qt::LeftButton);
    QTest::qWait(1);
    if (!QApplication::activeModalWidget())
        m_window->activateWindow();
}

void Bench::type(const QString &name, const QString &text)
{
    QWidget *input = widget(name);
    input->setFocus();
    QTest::keyClick(input, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(input, Qt::Key_Backspace);
    QTest::keyClicks(input, text);
    if (QWidget *completions = QApplication::activePopupWidget())
        completions->hide();
}

void Bench::enter(const QString &name, const QString &text)
{
    type(name, text);
    QTest::keyClick(widget(name), Qt::Key_Return);
    catchUp();
}

void Bench::choose(const QString &name, const QString &item)
{
    auto *box = widget<QComboBox>(name);
    const int index = box->findData(item) >= 0 ? box->findData(item) : box->findText(item);
    if (index < 0)
        qFatal("'%s' does not offer '%s'", qPrintable(name), qPrintable(item));
    box->setFocus();
    box->setCurrentIndex(index);
    catchUp();
}

void Bench::clickTab(const QString &title)
{
    const auto indexIn = [&](const QTabBar *bar) {
        for (int tab = 0; tab < bar->count(); ++tab) {
            if (bar->tabText(tab).section(" (", 0, 0) == title)
                return tab;
        }
        return -1;
    };
    auto *bar = awaitWidget<QTabBar>(title, [&](const QTabBar *candidate) { return indexIn(candidate) >= 0; });
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(indexIn(bar)).center());
    catchUp();
}

QModelIndex Bench::rowOf(const QString &name) const
{
    const QAbstractItemModel *model = m_window->findChild<QListView *>("checkList")->model();
    return model->match(model->index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchExactly).value(0);
}

void Bench::clickCheck(const QString &name)
{
    auto *list = widget<QListView>("checkList");
    list->setFocus();
    clickRow(list, rowOf(name));
}

QString Bench::verdictOf(const QString &name) const
{
    return rowOf(name).data(Qt::AccessibleDescriptionRole).toString().toLower();
}

void Bench::ask(const QString &node, const QString &command)
{
    clickTab(node);
    QWidget *pane = widget("node:" + node);
    auto *input = pane->findChild<QLineEdit *>("command");
    input->setFocus();
    input->selectAll();
    QTest::keyClicks(input, command);
    QTest::keyClick(input, Qt::Key_Return);
    const auto *hint = pane->findChild<QLabel *>("hint");
    const auto *answer = pane->findChild<StreamView *>("answer");
    if (!QTest::qWaitFor(
            [&] { return !hint->text().startsWith("Waiting") && (!answer->isVisible() || answer->isCaughtUp()); },
            patience))
        qFatal("%s did not answer", qPrintable(node));
}

TerminalView *Bench::typeAtConsole(const QString &node, const QString &lines)
{
    m_window->findChild<OutputDock *>()->showConsole(node);
    auto *console = widget("node:" + node)->findChild<TerminalView *>();
    if (!QTest::qWaitFor(
            [&] {
                return console->terminal().isRunning() && console->text().contains(QRegularExpression(node + ".*[#$]"));
            },
            patience))
        qFatal("The console of %s did not open: %s", qPrintable(node),
               qPrintable(console->accessibleDescription() + console->text()));
    for (const QString &line : lines.split('\n')) {
        QKeyEvent typed(QEvent::KeyPress, Qt::Key_unknown, {}, line);
        QApplication::sendEvent(console, &typed);
        QTest::keyClick(console, Qt::Key_Return);
    }
    return console;
}

void Bench::clickValue(const QString &key)
{
    auto *tree = widget<QTreeView>("answerTree");
    const QModelIndexList rows = tree->model()->match(tree->model()->index(0, 0), Qt::DisplayRole, key, 1,
                                                      Qt::MatchExactly | Qt::MatchRecursive);
    if (rows.isEmpty())
        qFatal("The answer has no '%s'", qPrintable(key));
    tree->setFocus();
    clickRow(tree, rows.first().siblingAtColumn(1));
}

void Bench::drawLink(const QString &from, const QString &to)
{
    GraphPane &pane = graph();
    QTest::keyClick(pane.view(), Qt::Key_Escape);
    document().select({});
    trigger("graph.link");
    QTest::mousePress(pane.view(), Qt::LeftButton, {}, pane.nodeCentre(from));
    QTest::mouseMove(pane.view(), pane.nodeCentre(to));
    QTest::mouseRelease(pane.view(), Qt::LeftButton, {}, pane.nodeCentre(to));
}

void Bench::chooseOnGraph(const QPoint &point, const QString &item)
{
    QWidget *view = graph().view();
    QContextMenuEvent event(QContextMenuEvent::Mouse, point, view->mapToGlobal(point));
    QCoreApplication::sendEvent(view, &event);
    auto *menu = awaitWidget<QMenu>("the graph's menu", [](const QMenu *) { return true; });
    QList<QAction *> actions = menu->actions();
    QStringList offered;
    for (qsizetype i = 0; i < actions.size(); ++i) {
        QAction *action = actions[i];
        offered << action->iconText();
        if (action->menu()) {
            actions += action->menu()->actions();
        } else if (action->iconText().startsWith(item, Qt::CaseInsensitive) && action->isEnabled()) {
            action->trigger();
            menu->close();
            return catchUp();
        }
    }
    qFatal("The menu has no '%s', but: %s", qPrintable(item), qPrintable(offered.join(", ")));
}

bool Bench::waitUntilIdle()
{
    // A review that tries several orders of routers takes more than a minute beside other tests.
    const bool isIdle = QTest::qWaitFor([this] { return !controller().isBusy(); }, 4 * patience);
    catchUp();
    return isIdle;
}

bool Bench::run(const QString &id)
{
    trigger(id);
    return waitUntilIdle();
}

QStringList descendantsOf(const QString &process)
{
    QStringList found;
    for (QDirIterator tasks("/proc/" + process + "/task", QDir::Dirs | QDir::NoDotAndDotDot); tasks.hasNext();) {
        QFile children(tasks.next() + "/children");
        const QString listed = children.open(QIODevice::ReadOnly) ? QString::fromLatin1(children.readAll()) : QString();
        for (const QString &child : listed.split(' ', Qt::SkipEmptyParts))
            found << child << descendantsOf(child);
    }
    return found;
}

QStringList rowsOf(const QAbstractItemModel &model, const QString &separator, const QModelIndex &parent)
{
    QStringList rows;
    for (int row = 0; row < model.rowCount(parent); ++row) {
        QStringList cells;
        for (int column = 0; column < model.columnCount(parent); ++column)
            cells << model.index(row, column, parent).data().toString();
        rows << cells.join(separator) << rowsOf(model, separator, model.index(row, 0, parent));
    }
    return rows;
}

} // namespace labgate::test
