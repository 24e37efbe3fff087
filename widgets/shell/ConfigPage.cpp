#include "ConfigPage.h"

#include "control/configs/NodeConfigFiles.h"
#include "control/lab/LabController.h"
#include "document/TopologyDocument.h"
#include "topology/configs/NodeConfigs.h"
#include "widgets/config/ConfigEditor.h"
#include "widgets/config/DifferenceDialog.h"
#include "widgets/output/OutputDock.h"
#include "widgets/theme/Layouts.h"
#include "widgets/theme/Parts.h"
#include "widgets/workspace/NoticeArea.h"
#include "widgets/workspace/Workspace.h"
#include "widgets/yaml/YamlPane.h"

#include <QComboBox>
#include <QPushButton>
#include <QToolButton>

namespace labgate {

using theme::Tone;

ConfigPage::ConfigPage(Workspace &workspace)
    : apply(theme::newAction(this, "config.apply", tr("&Apply the configs to the lab"), "run-one", Qt::Key_F9)),
      keep(theme::newAction(this, "config.keep", tr("&Keep running config…"), "save")), m_workspace(workspace),
      m_files(workspace.configFiles()), m_nodes(theme::named(new QComboBox, "configNode", tr("Node"))),
      m_place(new theme::ElidedLabel({}, Tone::Muted)), m_origin(theme::named(new theme::Banner, "configOrigin")),
      m_preview(theme::named(new yaml::CodeView, "configPreview", tr("Config")))
{
    apply->setIconText(tr("Apply"));
    apply->setToolTip(tr("Save, and put the edits on the warm lab without a reboot (F9)"));
    keep->setIconText(tr("Keep running config"));
    keep->setToolTip(tr("Write what was typed at the consoles into the project"));
    m_nodes->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_preview->setSyntax(yaml::Syntax::Config);
    m_preview->setReadOnly(true);
    auto *toFile = new QPushButton(tr("Edit as a file"));
    m_origin->addButton(toFile);
    m_column = theme::tightColumn(this, {theme::row({.margins = {8, 4, 8, 4}, .spacing = 8},
                                                    {m_nodes,
                                                     {m_place, 1},
                                                     theme::actionButton(keep, Qt::ToolButtonTextBesideIcon),
                                                     theme::actionButton(apply, Qt::ToolButtonTextBesideIcon)}),
                                         theme::rule(),
                                         theme::column({.margins = {6, 3, 6, 3}}, {m_origin}),
                                         {m_preview, 1}});

    TopologyDocument *topology = &workspace.topology();
    connect(toFile, &QPushButton::clicked, this, [this] {
        if (const Result<> moved = m_files.moveToFile(m_nodes->currentText()); !moved)
            m_workspace.notices().postError(moved.error().message);
        showNode(m_nodes->currentText());
    });
    connect(m_nodes, &QComboBox::textActivated, this,
            [topology](const QString &node) { topology->select({.nodes = {node}}); });
    connect(topology, &TextDocument::changed, this, &ConfigPage::refresh);
    connect(topology, &TopologyDocument::selectionChanged, this, &ConfigPage::refresh);
    connect(apply, &QAction::triggered, &m_files, &NodeConfigFiles::apply);
    connect(keep, &QAction::triggered, this, &ConfigPage::offerKeeping);
    connect(&workspace.controller(), &LabController::stateChanged, this, &ConfigPage::updateActions);
    connect(&m_files, &NodeConfigFiles::unkeptChanged, this, &ConfigPage::tellOfUnkept);
    connect(&m_files, &NodeConfigFiles::failed, &workspace.notices(), &NoticeArea::postError);
    connect(&m_files, &NodeConfigFiles::applied, this, [this](const QStringList &nodes) {
        m_workspace.output().note(nodes.isEmpty() ? tr("The lab has these configs already.")
                                                  : tr("Applied to %1.").arg(someOf(nodes)),
                                  Tone::Passed);
    });
    updateActions();
}

void ConfigPage::showEvent(QShowEvent *)
{
    refresh();
}

void ConfigPage::showNode(const QString &node, int line)
{
    m_workspace.topology().select({.nodes = {node}});
    refresh();
    if (m_editor && line > 0)
        m_editor->goTo(line);
    setFocus();
}

void ConfigPage::refresh()
{
    if (!isVisible())
        return;
    const Topology &topology = m_workspace.topology().lastGoodFile().topology;
    QStringList names;
    for (const Node &node : topology.nodes) {
        if (node.type == NodeType::Frr || node.type == NodeType::Firewall)
            names << node.name;
    }
    const QString selected = m_workspace.topology().selection().nodes.value(0);
    const QString wanted = names.contains(selected) ? selected : m_nodes->currentText();
    m_nodes->clear();
    m_nodes->addItems(names);
    m_nodes->setCurrentIndex(int(std::max<qsizetype>(0, names.indexOf(wanted))));

    const Node *node = topology.node(m_nodes->currentText());
    const Result<ConfigDocument *> opened = node ? m_files.document(node->name) : nullptr;
    ConfigDocument *document = opened ? *opened : nullptr;
    if (document != m_document || (document != nullptr) != (m_editor != nullptr)) {
        setFocusProxy(nullptr);
        delete m_editor;
        m_document = document;
        if (document) {
            m_editor = new YamlPane(new ConfigEditor(*document));
            m_column->addWidget(m_editor, 1);
            m_editor->show();
            connect(document, &QObject::destroyed, m_editor, [this] { delete m_editor; });
        }
        setFocusProxy(document ? static_cast<QWidget *>(m_editor) : m_preview);
        emit documentChanged();
    }
    m_place->setText(document ? QDir(m_workspace.folder()).relativeFilePath(document->path()) : QString());
    m_preview->setVisible(!document);
    m_preview->setPlaceholderText(node ? QString() : tr("Add a router or a firewall, and its config shows here."));
    if (const QString text = node && !document ? configOf(*node, topology).text : QString();
        text != m_preview->toPlainText())
        m_preview->setPlainText(text);
    m_origin->setMessage(opened ? Tone::Accent : Tone::Failed,
                         !opened             ? opened.error().message
                         : document || !node ? QString()
                         : node->config      ? tr("This config is written in the topology.")
                                             : tr("This config is generated from the node's form."));
}

void ConfigPage::updateActions()
{
    const LabController &controller = m_workspace.controller();
    apply->setEnabled(controller.isLabUp() && !controller.isBusy());
    keep->setEnabled(!m_files.unkeptNodes().isEmpty());
}

void ConfigPage::tellOfUnkept()
{
    updateActions();
    const QStringList nodes = m_files.unkeptNodes();
    if (nodes.isEmpty())
        return m_workspace.notices().withdraw("unkept");
    m_workspace.notices().post("unkept", Tone::Exploratory,
                               tr("What was typed on %1 is not in the project yet.").arg(someOf(nodes)),
                               {{keep->iconText() + u'…', [this] { offerKeeping(); }}});
}

void ConfigPage::offerKeeping()
{
    // The notice that was clicked has gone, and must be back if the dialog is cancelled.
    tellOfUnkept();
    const QStringList nodes = m_files.unkeptNodes();
    std::vector<TextDifference> differences;
    for (const QString &node : nodes) {
        const auto proposal = m_files.proposal(node);
        if (!proposal)
            return m_workspace.notices().postError(proposal.error().message);
        differences.push_back({node, proposal->first, proposal->second});
    }
    const auto keepAll = [this, nodes] {
        for (const QString &node : nodes) {
            if (const Result<> kept = m_files.keep(node); !kept)
                m_workspace.notices().postError(kept.error().message);
        }
    };
    askAboutDifferences(
        window(), tr("Keep the running config?"),
        tr("These lines change in the project. A config that was generated becomes a file in configs/."), differences,
        {{tr("Keep"), keepAll}, {tr("Discard what was typed"), [this] { m_files.discardAll(); }}});
}

} // namespace labgate
