#include "EditActions.h"

#include "core/Tr.h"
#include "document/edits/TopologyEdits.h"
#include "topology/TopologyFields.h"
#include "widgets/graph/GraphView.h"
#include "widgets/graph/Notice.h"
#include "widgets/graph/layout/Layout.h"
#include "widgets/graph/layout/Occupancy.h"
#include "widgets/theme/Icons.h"
#include "widgets/theme/Parts.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>

#include <algorithm>

namespace labgate::graph {
namespace {

using theme::Tone;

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

/// If tests or scenarios name what would go, a dialog lists them first and offers to delete them too.
void removeAfterAsking(TopologyDocument &document, const DocumentSelection &selection, QWidget *parent,
                       const std::function<void(const QString &)> &report)
{
    const Removal removal = planRemoval(document, selection);
    const auto carryOut = [&document, parent, report, pinned = removal.pinnedLinks](const DocumentChange &change) {
        if (const auto done = document.apply(change); !done)
            newMessage(parent, change.description, done.error().message)->open();
        else if (pinned > 0)
            report(Tr::tr("The addresses of the later links are now written in the file, so that they stay the same."));
    };
    const bool isNamed = !removal.tests.isEmpty() || !removal.scenarios.isEmpty();
    if (!isNamed && removal.routes.isEmpty())
        return carryOut(removal.change);

    QMessageBox *box = newMessage(parent, removal.change.description,
                                  Tr::tr("%1? It is still in use.").arg(removal.change.description) +
                                      listed(Tr::tr("Routes that go with it:"), removal.routes) +
                                      listed(Tr::tr("Tests that name it:"), removal.tests) +
                                      listed(Tr::tr("Scenarios with steps that need it:"), removal.scenarios));
    box->setObjectName("removalQuestion");
    const auto offer = [&](const QString &name, const QString &text, const DocumentChange &change) {
        QPushButton *button = theme::named(box->addButton(text, QMessageBox::AcceptRole), name);
        QObject::connect(button, &QPushButton::clicked, box, [carryOut, change] { carryOut(change); });
    };
    offer("keepDependents", isNamed ? Tr::tr("Delete and &keep them") : Tr::tr("&Delete"), removal.change);
    if (isNamed)
        offer("deleteDependents", Tr::tr("Delete them &too"), removal.withDependents);
    box->setDefaultButton(box->addButton(QMessageBox::Cancel));
    // The plan holds only for the text that it was made from.
    QObject::connect(&document, &TopologyDocument::textEdited, box, &QDialog::reject);
    box->open();
}

/// Stands over a node's name. Enter and leaving it offer the text; Escape drops it.
class NameEditor : public QLineEdit
{
public:
    /// `accept` says whether the name could be given.
    NameEditor(GraphView &view, const Vertex &vertex, std::function<bool(const QString &)> accept)
        : QLineEdit(vertex.key, &view), m_accept(std::move(accept))
    {
        theme::named(this, "nodeNameEdit", EditActions::tr("Node name"));
        setAlignment(Qt::AlignCenter);
        QRect box(0, 0, std::max(120, fontMetrics().horizontalAdvance(vertex.key) + 40), sizeHint().height());
        box.moveCenter(view.toView(vertex.titleBox().center()).toPoint() + QPoint(0, 4));
        setGeometry(box);
        connect(&view, &Canvas::viewportChanged, this, &QWidget::clearFocus);
        connect(&view.document(), &TopologyDocument::opened, this, [this] { dismiss(); });
        selectAll();
        show();
        setFocus();
    }

protected:
    void keyPressEvent(QKeyEvent *event) override
    {
        const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
        if (event->key() == Qt::Key_Escape || (isEnter && m_accept(text())))
            dismiss();
        else if (!isEnter)
            QLineEdit::keyPressEvent(event);
        event->accept();
    }

    void focusOutEvent(QFocusEvent *event) override
    {
        QLineEdit::focusOutEvent(event);
        if (m_isDone || event->reason() == Qt::PopupFocusReason)
            return;
        m_accept(text());
        dismiss();
    }

private:
    void dismiss()
    {
        m_isDone = true;
        if (hasFocus())
            parentWidget()->setFocus();
        hide();
        deleteLater();
    }

    const std::function<bool(const QString &)> m_accept;
    bool m_isDone = false;
};

} // namespace

QAction *addViewAction(QWidget &view, const QString &id, const QString &text, const QString &iconName,
                       const QList<QKeySequence> &shortcuts, const std::function<void()> &run)
{
    auto *action = new QAction(iconName.isEmpty() ? QIcon() : theme::icon(iconName), text, &view);
    action->setObjectName("graph." + id);
    action->setShortcuts(shortcuts);
    action->setShortcutContext(Qt::WidgetShortcut);
    if (!shortcuts.isEmpty())
        action->setToolTip(action->toolTip() + " (" + shortcuts.first().toString(QKeySequence::NativeText) + ')');
    QObject::connect(action, &QAction::triggered, &view, run);
    view.addAction(action);
    return action;
}

EditActions::EditActions(GraphView &view, Notice &notice)
    : QObject(&view), m_view(view), m_notice(notice), m_document(view.document())
{
    static const std::array<Qt::Key, 5> keys{Qt::Key_R, Qt::Key_W, Qt::Key_H, Qt::Key_N, Qt::Key_P};
    for (const NodeKind &kind : nodeKinds()) {
        if (kind.type == NodeType::External)
            continue;
        add << addViewAction(view, "add." + kind.id, tr("Add node: %1").arg(kind.title), "node-" + kind.id,
                             {keys.at(size_t(kind.type))},
                             [this, type = kind.type] { addNodeAt(type, roomNear(m_view.scene(), target())); });
        add.last()->setIconText(kind.title);
        add.last()->setData(int(kind.type));
        add.last()->setToolTip(add.last()->toolTip() + '\n' + kind.help + '\n' +
                               tr("Click, or drag it onto the graph."));
    }
    const auto selected = [this] { return copyNodes(m_document, m_document.selection().nodes); };
    const auto copySelection = [selected] { QGuiApplication::clipboard()->setText(selected()); };
    link = addViewAction(view, "link", tr("Link"), "link", {Qt::Key_L}, [this] { linkSelection(); });
    segment = addViewAction(view, "segment", tr("Join in a shared segment"), {}, {},
                            [this] { attempt(addSegment(m_document, m_document.selection().nodes)); });
    const auto addRouting = [&](const QString &name, const QString &icon, Qt::Key key, Routing routing,
                                const QString &help) {
        QAction *action =
            addViewAction(view, name.toLower(), tr("Set up %1").arg(name), icon, {key}, [=, this] { setUp(routing); });
        action->setIconText(name);
        action->setToolTip(action->toolTip() + '\n' + help);
        return action;
    };
    ebgp = addRouting("eBGP", "peer", Qt::Key_B, Routing::Ebgp, tr("Peers the selected routers, or all of them."));
    ospf = addRouting("OSPF", "ospf", Qt::Key_O, Routing::Ospf,
                      tr("Puts the selected routers, or all of them, into one area."));
    ibgp = addRouting("iBGP", "ibgp", Qt::Key_I, Routing::Ibgp, tr("Peers their loopbacks in a full mesh, over OSPF."));
    cut = addViewAction(view, "cut", tr("Cut"), {}, {QKeySequence::Cut}, [this, copySelection] {
        copySelection();
        removeSelection();
    });
    copy = addViewAction(view, "copy", tr("Copy"), "copy", {QKeySequence::Copy}, copySelection);
    paste = addViewAction(view, "paste", tr("Paste"), {}, {QKeySequence::Paste},
                          [this] { pasteText(QGuiApplication::clipboard()->text(), target()); });
    duplicate = addViewAction(view, "duplicate", tr("Duplicate"), {}, {Qt::CTRL | Qt::Key_D}, [this, selected] {
        pasteText(selected(), m_view.centreOf(m_view.current()) + QPointF(0, 140));
    });
    rename = addViewAction(view, "rename", tr("Rename"), {}, {Qt::Key_F2}, [this] { beginRenaming(); });
    remove = addViewAction(view, "delete", tr("Delete"), "delete", {Qt::Key_Delete, Qt::Key_Backspace},
                           [this] { removeSelection(); });
    selectAll = addViewAction(view, "selectAll", tr("Select all nodes"), {}, {QKeySequence::SelectAll},
                              [this] { m_document.select({m_view.scene().nodeNames()}); });

    connect(&view, &GraphView::nodeDropped, this, &EditActions::addNodeAt);
    connect(&view, &GraphView::linkDrawn, this, &EditActions::linkVertices);
    connect(&view, &GraphView::sceneChanged, this, &EditActions::enable);
    connect(&m_document, &TopologyDocument::selectionChanged, this, &EditActions::enable);
    enable();
}

QList<QAction *> EditActions::all() const
{
    return add +
           QList<QAction *>{link, segment, ebgp, ospf, ibgp, cut, copy, paste, duplicate, rename, remove, selectAll};
}

void EditActions::enable()
{
    const DocumentSelection &selection = m_document.selection();
    const bool canEdit = m_document.isParsed() && m_view.isEditable();
    for (QAction *action : add + QList<QAction *>{paste})
        action->setEnabled(canEdit);
    for (QAction *action : {link, ebgp, ospf, ibgp})
        action->setEnabled(canEdit && m_view.scene().vertices().size() > 1);
    for (QAction *action : {cut, duplicate})
        action->setEnabled(canEdit && !selection.nodes.isEmpty());
    copy->setEnabled(!selection.nodes.isEmpty());
    segment->setEnabled(canEdit && selection.nodes.size() > 1);
    rename->setEnabled(canEdit && selection.nodes.size() == 1);
    remove->setEnabled(canEdit && selection.nodes.size() + selection.links.size() > 0);
    selectAll->setEnabled(!m_view.scene().vertices().empty());
}

bool EditActions::attempt(const Result<DocumentChange> &change)
{
    m_notice.endFlash();
    m_view.holdStill();
    const auto done = m_document.apply(change);
    if (!done)
        m_notice.flash(Tone::Failed, done.error().message);
    return bool(done);
}

QPointF EditActions::target() const
{
    return m_menuPoint.value_or(m_view.pointOfInterest());
}

void EditActions::addNodeAt(NodeType type, const QPointF &position)
{
    if (!attempt(addNode(m_document, type, position)))
        return;
    m_view.reveal(position);
    m_view.setFocus();
    if (m_view.scene().vertices().size() == 2 && m_view.scene().wires().empty())
        m_notice.flash(Tone::Accent, tr("To link two nodes, point at one and drag its + to the other."));
}

void EditActions::linkSelection()
{
    const QStringList nodes = m_document.selection().nodes;
    if (nodes.size() > 2) {
        attempt(addSegment(m_document, nodes));
    } else if (nodes.size() == 2) {
        attempt(addLink(m_document, nodes[0], nodes[1]));
    } else {
        m_view.armLinking();
        m_notice.flash(Tone::Accent, tr("Drag from one node to another. Esc cancels."));
    }
}

void EditActions::linkVertices(const QString &from, const QString &to)
{
    const Vertex *first = m_view.scene().vertex(from);
    const Vertex *second = m_view.scene().vertex(to);
    if (!first || !second || (first->segment && second->segment))
        return;
    if (first->segment)
        attempt(joinSegment(m_document, *first->segment, to));
    else if (second->segment)
        attempt(joinSegment(m_document, *second->segment, from));
    else
        attempt(addLink(m_document, from, to));
}

void EditActions::setUp(Routing routing)
{
    const QStringList &selected = m_document.selection().nodes;
    const QString before = m_document.text();
    if (attempt(setUpRouting(m_document, routing, selected.size() > 1 ? selected : m_view.scene().nodeNames()))) {
        m_notice.flash(Tone::Accent,
                       m_document.text() == before ? tr("These routers have that already.")
                       : routing == Routing::Ospf
                           ? tr("The routers now run OSPF on their loopbacks and on the links between them.")
                           : tr("The routers now peer, and announce their loopbacks and host networks."));
    }
}

void EditActions::pasteText(const QString &text, const QPointF &centre)
{
    auto change = pasteNodes(m_document, text, centre);
    if (change) {
        // The group keeps its shape, and moves down until it covers nothing.
        Occupancy occupancy;
        for (const Vertex &vertex : m_view.scene().vertices())
            occupancy.take(vertex.bounds());
        const auto hasRoom = [&](const QPointF &point) { return occupancy.isFree(Occupancy::roomAround(point)); };
        for (bool isFirst = true; isFirst || !std::ranges::all_of(change->positions, hasRoom); isFirst = false) {
            for (QPointF &position : change->positions)
                position = snapped(position + QPointF(0, isFirst ? 0 : 60));
        }
    }
    if (attempt(change))
        m_view.reveal(m_view.centreOf(m_view.current()));
}

void EditActions::removeSelection()
{
    m_view.holdStill();
    removeAfterAsking(m_document, {m_document.selection().nodes, m_document.selection().links}, &m_view,
                      [this](const QString &text) { m_notice.flash(Tone::Accent, text); });
}

void EditActions::beginRenaming()
{
    const Vertex *vertex = m_view.scene().vertex(m_document.selection().nodes.value(0));
    if (!vertex)
        return;
    m_view.reveal(vertex->centre);
    new NameEditor(m_view, *vertex, [this, from = vertex->key](const QString &name) {
        return name.trimmed() == from || attempt(renameNode(m_document, from, name.trimmed()));
    });
}

} // namespace labgate::graph
