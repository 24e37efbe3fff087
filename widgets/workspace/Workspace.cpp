#include "Workspace.h"

#include "Mode.h"
#include "NoticeArea.h"
#include "control/configs/NodeConfigFiles.h"
#include "control/console/Console.h"
#include "control/lab/LabActions.h"
#include "control/lab/LabController.h"
#include "core/system/Files.h"
#include "core/yaml/YamlNode.h"
#include "document/Recovery.h"
#include "document/TopologyDocument.h"
#include "plans/files/ChangeFolders.h"
#include "widgets/config/DifferenceDialog.h"
#include "widgets/graph/Canvas.h"
#include "widgets/graph/GraphPane.h"
#include "widgets/output/OutputDock.h"
#include "widgets/testbed/TestbedPane.h"
#include "widgets/theme/Layouts.h"

#include <QDir>
#include <QPointer>
#include <QScopedValueRollback>

namespace labgate {
namespace {

using theme::Tone;

class Slot : public QWidget
{
public:
    explicit Slot(QWidget *shared) : m_shared(shared)
    {
        (new QVBoxLayout(this))->setContentsMargins({});
        if (!shared->parentWidget())
            adopt();
    }

protected:
    void showEvent(QShowEvent *) override
    {
        if (m_shared->parentWidget() == this)
            return;
        adopt();
        m_shared->show();
    }

private:
    void adopt() { layout()->addWidget(m_shared); }

    QWidget *m_shared;
};

/// Each mode has its own view of the graph, which starts fitted.
class GraphSlot : public Slot
{
public:
    GraphSlot(GraphPane *graph, const TopologyDocument &document)
        : Slot(graph), m_graph(*graph), m_view(*qobject_cast<graph::Canvas *>(graph->view()))
    {
        connect(&document, &TextDocument::opened, this, [this] { m_left.reset(); });
    }

protected:
    void showEvent(QShowEvent *event) override
    {
        auto *former = dynamic_cast<GraphSlot *>(m_graph.parentWidget());
        if (former && former != this) {
            const QPointF middle = QRectF(m_view.rect()).center();
            former->m_left =
                m_view.isFitted() ? std::nullopt : std::optional(std::pair(m_view.zoom(), m_view.toScene(middle)));
            m_view.fit();
            if (m_left) {
                m_view.zoomTo(m_left->first, middle);
                m_view.panBy(middle - m_view.toView(m_left->second));
            }
        }
        Slot::showEvent(event);
    }

private:
    GraphPane &m_graph;
    graph::Canvas &m_view;
    /// The zoom, and the point of the scene that was in the middle.
    std::optional<std::pair<double, QPointF>> m_left;
};

/// A file below one of the usual folders of a project belongs to that project.
QString projectOf(const QString &file)
{
    static const QStringList ownFolders{"test_plan", "parameters", "jobs", "compliance"};
    constexpr int deepest = 4;
    if (const QString change = changeFolderOf(file); !change.isEmpty())
        return change.section('/', 0, -3);
    QDir place = QFileInfo(file).dir();
    for (int depth = 0; depth < deepest && !place.isRoot(); ++depth, place.cdUp()) {
        if (place.exists("topology.yaml") || place.exists("testbed.yaml"))
            break;
        if (ownFolders.contains(place.dirName()))
            return QFileInfo(place.path()).path();
    }
    return QFileInfo(file).path();
}

QString topologyIn(const QString &folder)
{
    const QString path = folder + "/topology.yaml";
    return QFileInfo::exists(path) ? path : QString();
}

QString nameOf(const TextDocument &document)
{
    return QFileInfo(document.path()).fileName();
}

} // namespace

Workspace::Workspace(const Kinds &kinds)
    : m_topology(std::make_unique<TopologyDocument>(kinds, defaultRecoveryFolder())),
      m_controller(std::make_unique<LabController>(*m_topology)),
      m_labActions(std::make_unique<LabActions>(*m_controller)), m_console(std::make_unique<Console>(*m_controller)),
      m_configFiles(std::make_unique<NodeConfigFiles>(*m_controller)), m_notices(new NoticeArea),
      m_runArea(theme::pane({})), m_graph(new GraphPane(*m_topology)),
      m_output(new OutputDock(*m_controller, *m_console, *m_labActions)),
      m_testbedPane(new TestbedPane([this] { return &m_topology->lastGoodFile().topology; }))
{
    m_output->setMinimumHeight(120);
    connect(m_topology.get(), &TextDocument::opened, this, &Workspace::followTopology);
    connect(m_topology.get(), &TextDocument::pathChanged, this, &Workspace::followTopology);
    track(*m_topology);
    connect(m_configFiles.get(), &NodeConfigFiles::documentOpened, this, &Workspace::track);
    connect(m_configFiles.get(), &NodeConfigFiles::problemsChanged, this,
            [this] { m_output->setConfigProblems(m_configFiles->problems()); });
    connect(m_controller.get(), &LabController::aboutToRead, this, [this] {
        for (Mode *mode : std::as_const(m_modes))
            mode->commit();
    });
    connect(m_testbedPane, &TestbedPane::devicesChanged, this, [this] {
        m_controller->setTestbed(m_testbedPane->devices(), testbed() && testbed()->isSavedOutput);
        emit testbedChanged();
    });
    connect(m_testbedPane, &TestbedPane::warned, this,
            [this](const QString &text) { m_notices->post("testbed", Tone::Error, text); });
}

// The documents that members own end after the list from which they would remove themselves.
Workspace::~Workspace()
{
    for (const TextDocument *document : std::as_const(m_documents))
        document->disconnect(this);
}

const Testbed *Workspace::testbed() const
{
    return m_testbedPane->usableTestbed();
}

std::shared_ptr<Prompter> Workspace::prompter() const
{
    return m_testbedPane->prompter();
}

QWidget *Workspace::newGraphSlot() const
{
    return new GraphSlot(m_graph, *m_topology);
}

QWidget *Workspace::newOutputSlot() const
{
    auto *slot = new Slot(m_output);
    slot->setObjectName("outputSlot");
    return slot;
}

void Workspace::addMode(Mode &mode)
{
    m_modes << &mode;
}

void Workspace::commit() const
{
    emit m_controller->aboutToRead();
}

Result<> Workspace::open(const QString &path)
{
    const QString whole = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    if (!QFileInfo(whole).isDir())
        return openFile(whole);
    if (changeFolderOf(whole) == whole)
        return openFile(bestPlanIn(whole));
    const QString parent = QFileInfo(whole).path();
    // The testbed's page is second on the rail, and the last to start in.
    QList<Mode *> byRank = m_modes;
    byRank.move(1, byRank.size() - 1);
    for (Mode *mode : std::as_const(byRank)) {
        if (mode->hasFilesIn(whole))
            return enter(whole, topologyIn(whole), mode, {});
    }
    for (Mode *mode : std::as_const(m_modes)) {
        if (mode->ownsFile(whole, {}))
            return enter(parent, topologyIn(parent), mode, whole);
    }
    return badInput(
        tr("%1 is not a project: it has no topology.yaml, testbed.yaml, test_plan or compliance.").arg(path));
}

Result<> Workspace::openFile(const QString &path)
{
    const auto text = LABGATE_GET(readText(path));
    if (QFileInfo(path).fileName() != u"topology.yaml") {
        Diagnostics ignored;
        const YamlNode root = path.endsWith(".json", Qt::CaseInsensitive) ? YamlNode() : parseYaml(text, ignored);
        const QString folder = projectOf(path);
        for (Mode *mode : std::as_const(m_modes)) {
            if (!root.anyCase("nodes").exists() && mode->ownsFile(path, root))
                return enter(folder, topologyIn(folder), mode, path);
        }
    }
    return enter(QFileInfo(path).path(), path, m_modes.first(), {});
}

void Workspace::close()
{
    (void)enter({}, {}, m_modes.first(), {});
}

Result<> Workspace::enter(const QString &folder, const QString &topology, Mode *mode, const QString &file)
{
    if (!topology.isEmpty())
        LABGATE_TRY(readText(topology));
    const QScopedValueRollback entering(m_isEntering, true);
    m_notices->withdrawAll();
    m_folder = folder;
    m_openedPath = !file.isEmpty() ? file : topology.isEmpty() ? folder : topology;
    if (topology.isEmpty() || !m_topology->open(topology))
        m_topology->close();
    announceProject(mode, file);
    return {};
}

// A project that is created, or a topology that is saved elsewhere, takes the window along.
void Workspace::followTopology()
{
    if (m_isEntering || !m_topology->isOpen())
        return;
    m_openedPath = m_topology->path();
    if (std::exchange(m_folder, m_topology->folder()) == m_topology->folder())
        return emit projectChanged();
    m_notices->withdrawAll();
    announceProject(m_modes.first(), {});
}

void Workspace::announceProject(Mode *owner, const QString &file)
{
    // Closing one may delete another.
    for (TextDocument *document : QList(m_documents)) {
        if (document != m_topology.get() && m_documents.contains(document) && document->isOpen())
            document->close();
    }
    m_output->setProjectFolder(m_folder);
    for (Mode *mode : std::as_const(m_modes))
        mode->openProject(mode == owner ? file : QString());
    if (!m_topology->isOpen() && m_controller->hasTestbed())
        m_controller->setTarget(TargetKind::Testbed);
    owner->bringForward();
    emit projectChanged();
}

void Workspace::track(TextDocument &document)
{
    m_documents << &document;
    connect(&document, &QObject::destroyed, this, [this, gone = &document] { m_documents.removeAll(gone); });
    connect(&document, &TextDocument::modifiedChanged, this, &Workspace::unsavedChanged);
    connect(&document, &TextDocument::opened, this, [this, &document] { offerRecovery(document); });
    connect(&document, &TextDocument::changedOnDisk, this, [this, &document] { showConflict(document); });
    connect(&document, &TextDocument::warned, this,
            [this](const QString &message) { m_notices->post("warning", Tone::Error, message); });
    offerRecovery(document);
    emit unsavedChanged();
}

QList<TextDocument *> Workspace::unsaved() const
{
    QList<TextDocument *> documents = m_documents;
    documents.removeIf([](const TextDocument *document) { return !document->isOpen() || !document->isModified(); });
    return documents;
}

bool Workspace::saveAll()
{
    commit();
    bool isSaved = true;
    for (TextDocument *document : unsaved())
        isSaved = save(*document) && isSaved;
    if (const auto names = isSaved ? m_configFiles->takeRenames() : QMap<QString, QString>(); !names.isEmpty())
        emit nodesRenamed(names);
    return isSaved;
}

QString Workspace::topicOf(const QString &subject, const TextDocument &document) const
{
    return &document == m_topology.get() ? subject : subject + ':' + document.path();
}

bool Workspace::save(TextDocument &document, TextDocument::Overwrite overwrite)
{
    const Result<> saved = document.save(overwrite);
    if (saved)
        m_notices->withdraw(topicOf("disk", document));
    else if (overwrite == TextDocument::Overwrite::Refuse && document.isChangedOnDisk())
        showConflict(document);
    else
        m_notices->postError(saved.error().message);
    return bool(saved);
}

void Workspace::showConflict(TextDocument &document)
{
    const auto take = [this, alive = QPointer(&document)] {
        if (alive)
            m_notices->withdraw(topicOf("disk", *alive));
        if (const auto reloaded = alive ? alive->reload() : Result<>(); !reloaded)
            m_notices->postError(reloaded.error().message);
    };
    const auto overwrite = [this, alive = QPointer(&document)] {
        if (alive)
            save(*alive, TextDocument::Overwrite::Allow);
    };
    const std::vector<theme::Answer> ways{{tr("Take the file's text"), take}, {tr("Save mine over it"), overwrite}};
    const auto compare = [this, ways, alive = QPointer(&document)] {
        if (!alive)
            return;
        showConflict(*alive);
        const Result<QString> theirs = readText(alive->path());
        askAboutDifferences(m_output->window(), tr("Which text is to stay?"),
                            tr("Lines with − are only in the file on disk, and those with + only in yours."),
                            {{nameOf(*alive), theirs ? *theirs : QString(), alive->text()}}, ways);
    };
    m_notices->post(topicOf("disk", document), Tone::Error,
                    tr("%1 has changed on disk, and you have changes of your own.").arg(nameOf(document)),
                    {{tr("Show the difference…"), compare}, ways[0], ways[1]});
}

void Workspace::offerRecovery(TextDocument &document)
{
    if (!document.isOpen() || !document.hasRecovery())
        return;
    const auto call = [alive = QPointer(&document)](void (TextDocument::*action)()) {
        return [=] {
            if (alive)
                (alive.data()->*action)();
        };
    };
    m_notices->post(topicOf("recovery", document), Tone::Accent,
                    tr("Labgate ended last time with unsaved changes to %1.").arg(nameOf(document)),
                    {{tr("Bring them back"), call(&TextDocument::recover)},
                     {tr("Discard them"), call(&TextDocument::discardRecovery)}});
}

} // namespace labgate
