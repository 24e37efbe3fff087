#include "NodeConfigFiles.h"

#include "config/ConfigPatch.h"
#include "config/RulesetPatch.h"
#include "config/commands/ConfigCommands.h"
#include "control/Drafts.h"
#include "control/Task.h"
#include "control/lab/LabController.h"
#include "core/system/Files.h"
#include "document/TopologyDocument.h"
#include "document/edits/TopologyEdits.h"
#include "document/edits/Written.h"
#include "lab/Lab.h"
#include "lab/LabNode.h"
#include "topology/configs/Exclusions.h"
#include "topology/configs/FrrConfigScan.h"
#include "topology/configs/NodeConfigs.h"

namespace labgate {
namespace {

const QStringList generatorKeys{"bgp", "ospf", "networks", "allow_icmp", "allow_tcp", "allow_udp"};

QString configKeyOf(const Node &node)
{
    return node.type == NodeType::Firewall ? QString("ruleset") : QString("config");
}

bool hasOwnFile(const Node &node, const QString &topologyPath)
{
    return node.config && node.config->file != topologyPath && QFileInfo(node.config->file).isFile();
}

/// All of a lab that no config can change: its nodes without their configs, its cables and its addresses.
QStringList wiringOf(const Topology &topology)
{
    QStringList parts;
    for (const Node &node : topology.nodes) {
        JsonObject values = node.values.toJson().as_object();
        for (const QString &key :
             node.type == NodeType::Stub ? QStringList() : generatorKeys + QStringList{"config", "ruleset", "asn"})
            values.erase(key.toStdString());
        parts << QString::fromUtf8(canonicalJson(values))
              << (node.type == NodeType::Stub ? configOf(node, topology).text : QString());
    }
    for (const Link &link : topology.links) {
        parts << link.label();
        for (const Port &port : link.ports)
            parts << port.ipv4.value_or(IpPrefix()).toString() << port.ipv6.value_or(IpPrefix()).toString()
                  << QString::number(mtuOf(link, port));
    }
    return parts;
}

/// The text as a router prints it after booting with it. Only FRR knows which numbers it gives to a list's entries.
Result<ConfigTree> asBooted(const QString &text, const QString &name, const std::stop_token &stop)
{
    const Node router{.name = name, .type = NodeType::Frr, .config = ConfigText{text, name}};
    const auto lab = LABGATE_GET(Lab::boot({.name = name, .nodes = {router}, .nodePositions = {{name, 0}}}, {stop}, 1));
    return parseRunningConfig(LABGATE_GET(NodeWatch::readConfig(*lab, name, stop)), ConfigSyntax::Frr);
}

Result<> replaceOnLab(Lab &lab, const ConfigDrift &change, const RunContext &context)
{
    LabNode *node = LABGATE_GET(lab.node(change.node));
    if (!node->node().runsFrr())
        return node->loadConfig({"flush ruleset\n" + change.now, change.node}, context.stop);
    LABGATE_TRY(node->addDaemons(daemonsNeededBy(change.now), context.stop));
    const ConfigTree from = LABGATE_GET(asBooted(change.before, change.node, context.stop));
    const ConfigCommands commands = commandsBetween(from, LABGATE_GET(asBooted(change.now, change.node, context.stop)));
    if (commands.empty())
        return {};
    return LABGATE_GET(node->apply({Change::Kind::Config, scriptOf(commands)}, context)).accepted();
}

} // namespace

NodeConfigFiles::NodeConfigFiles(LabController &controller)
    : m_controller(controller), m_topology(controller.document())
{
    connect(&controller, &LabController::configsSeen, this, &NodeConfigFiles::note);
    // A lab boots from the files, so a run would otherwise test another config than the one in the editor.
    connect(&controller, &LabController::aboutToRead, this, [this] {
        if (const Result<> saved = saveAll(); !saved)
            m_controller.refuseReading(saved.error());
    });
    connect(&m_topology, &TextDocument::opened, this, [this] {
        std::exchange(m_documents, {}).clear();
        m_unkept.clear();
        m_renamed.clear();
        m_untoldRenames.clear();
        m_names = mapped(m_topology.lastGoodFile().topology.nodes, &Node::name);
        emit unkeptChanged();
        emit problemsChanged();
    });
    connect(&m_topology, &TextDocument::changed, this, &NodeConfigFiles::followRenames);
}

NodeConfigFiles::~NodeConfigFiles() = default;

Result<Node> NodeConfigFiles::nodeNamed(const QString &name) const
{
    const Node *node = m_topology.lastGoodFile().topology.node(name);
    if (!node || (node->type != NodeType::Frr && node->type != NodeType::Firewall))
        return badInput(tr("The topology has no router or firewall '%1'.").arg(name));
    return *node;
}

Result<ConfigDocument *> NodeConfigFiles::document(const QString &node)
{
    const Node declared = LABGATE_GET(nodeNamed(node));
    if (!hasOwnFile(declared, m_topology.path()))
        return nullptr;
    const QString &path = declared.config->file;
    if (!m_documents.contains(path)) {
        auto opened = std::make_unique<ConfigDocument>(m_controller, node);
        LABGATE_TRY(opened->open(path));
        connect(opened.get(), &TextDocument::modifiedChanged, this, [this](bool isModified) {
            if (!isModified)
                m_topology.readNamedFilesAgain();
        });
        connect(opened.get(), &TextDocument::problemsChanged, this, &NodeConfigFiles::problemsChanged);
        emit documentOpened(*(m_documents[path] = std::move(opened)));
    }
    m_documents[path]->setNode(node);
    return m_documents[path].get();
}

Result<> NodeConfigFiles::moveToFile(const QString &node)
{
    const Node declared = LABGATE_GET(nodeNamed(node));
    const bool wasCurrent = !m_controller.isLabOutdated();
    LABGATE_TRY(writeNewFile(declared, configOf(declared, m_topology.lastGoodFile().topology).text));
    if (wasCurrent)
        m_controller.markCurrent();
    return {};
}

Result<> NodeConfigFiles::writeNewFile(const Node &node, const QString &text)
{
    const QStringList taken = mapped(QDir(m_topology.folder() + "/configs").entryList(),
                                     [](const QString &file) { return file.section('.', 0, -2); });
    const QString relative =
        "configs/" + freeName(node.name, taken) + (node.runsFrr() ? QString(".conf") : QString(".nft"));
    const YamlPath entry{"nodes", node.index};
    YamlEdits edits{YamlEdit::set(entry + YamlPath{configKeyOf(node)}, json(relative))};
    for (const QString &key : generatorKeys) {
        if (node.values[key].exists() && writtenAt(m_topology.file().root, entry + YamlPath{key}).exists())
            edits.push_back(YamlEdit::remove(entry + YamlPath{key}));
    }
    LABGATE_TRY(writeFile(m_topology.folder() + '/' + relative, text.toUtf8()));
    pinAddresses(m_topology.file(), edits);
    return m_topology.apply({tr("Give %1 a config file").arg(node.name), edits});
}

std::vector<ListedProblem> NodeConfigFiles::problems() const
{
    std::vector<ListedProblem> all;
    for (const auto &[path, document] : m_documents) {
        for (const Diagnostic &problem : document->problems())
            all.push_back({path, problem});
    }
    return all;
}

QString NodeConfigFiles::nodeOf(const QString &path) const
{
    return m_documents.contains(path) ? m_documents.at(path)->node() : QString();
}

Result<> NodeConfigFiles::saveAll()
{
    for (const auto &[path, document] : m_documents) {
        if (document->isOpen() && document->isModified())
            LABGATE_TRY(document->save());
    }
    return {};
}

QHash<QString, QString> &NodeConfigFiles::givenConfigs()
{
    if (std::exchange(m_givenTo, m_controller.nodeWatch()).lock() != m_controller.nodeWatch())
        m_given.clear();
    return m_given;
}

void NodeConfigFiles::apply()
{
    emit m_controller.aboutToRead();
    const auto live = m_controller.warmLab();
    const auto file = m_topology.snapshot();
    if (!live || file->problems.hasErrors() || !problems().empty())
        return emit failed(live ? tr("Nothing was applied, because of what is listed under Problems.")
                                : tr("No lab is up."));
    const Topology &booted = live->lab->topology();
    if (wiringOf(booted) != wiringOf(file->topology))
        return emit failed(tr("The nodes, links or addresses have changed too. That takes a reboot of the lab."));
    std::vector<ConfigDrift> changes;
    for (const Node &node : file->topology.nodes) {
        const QString given = givenConfigs().value(node.name, labConfigOf(*booted.node(node.name), booted).text);
        if (const QString wanted = labConfigOf(node, file->topology).text; wanted != given)
            changes.push_back({node.name, given, wanted});
    }
    for (const ConfigDrift &change : changes) {
        if (unkeptNodes().contains(change.node))
            return emit failed(tr("First keep or discard what was typed at the console of %1.").arg(change.node));
    }
    const auto done = std::make_shared<std::vector<ConfigDrift>>();
    const auto work = [=, watch = m_controller.nodeWatch()](const LiveTarget &, const RunContext &context) -> Result<> {
        for (const ConfigDrift &change : changes) {
            const Result<> replaced = replaceOnLab(*live->lab, change, context);
            watch->accept(change.node, LABGATE_GET(NodeWatch::readConfig(*live->lab, change.node, context.stop)));
            if (!replaced)
                return replaced.error().withContext(change.node);
            done->push_back(change);
        }
        LABGATE_TRY(live->lab->settle(context));
        return {};
    };
    if (!changes.empty())
        m_controller.markExploratory();
    m_controller.perform({.title = tr("Apply the configs"),
                          .needs = Task::Needs::Nothing,
                          .work = work,
                          .done = [=, this](const Result<> &) {
                              for (const ConfigDrift &change : *done)
                                  givenConfigs()[change.node] = change.now;
                              if (done->size() < changes.size())
                                  return;
                              if (m_topology.text() == file->text &&
                                  m_topology.file().topology.resolved() == file->topology.resolved())
                                  m_controller.markCurrent();
                              emit applied(mapped(changes, &ConfigDrift::node));
                          }});
}

void NodeConfigFiles::followRenames()
{
    const QStringList names = mapped(m_topology.lastGoodFile().topology.nodes, &Node::name);
    const QStringList former = std::exchange(m_names, names);
    for (qsizetype i = 0; names.size() == former.size() && i < names.size(); ++i) {
        if (names.contains(former[i]) || former.contains(names[i]))
            continue;
        std::ranges::replace(m_renamed, former[i], names[i]);
        m_renamed.insert(former[i], names[i]);
        const QString first = m_untoldRenames.key(former[i], former[i]);
        // A file that comes from disk with other names, as from git, brings the other files along.
        if (first == names[i] || !m_topology.isModified())
            m_untoldRenames.remove(first);
        else
            m_untoldRenames[first] = names[i];
        for (Unkept &one : m_unkept)
            one.node = one.node == former[i] ? names[i] : one.node;
        emit unkeptChanged();
    }
}

void NodeConfigFiles::note(const std::shared_ptr<NodeWatch> &watch, const std::vector<ConfigDrift> &configs)
{
    const QStringList before = unkeptNodes();
    for (const ConfigDrift &drift : configs) {
        std::erase_if(m_unkept,
                      [&](const Unkept &one) { return one.drift.node == drift.node && one.watch.lock() == watch; });
        const QString node = m_names.contains(drift.node) ? drift.node : m_renamed.value(drift.node);
        if (drift.before != drift.now && watch->isCurrent(drift) && nodeNamed(node))
            m_unkept.push_back({node, drift, watch});
    }
    if (unkeptNodes() != before)
        emit unkeptChanged();
}

QStringList NodeConfigFiles::unkeptNodes() const
{
    QStringList nodes = distinct(mapped(m_unkept, &Unkept::node));
    nodes.sort();
    return nodes;
}

Result<std::pair<QString, QString>> NodeConfigFiles::proposal(const QString &node)
{
    std::vector<ConfigDrift> changes;
    for (const Unkept &one : m_unkept) {
        if (one.node == node)
            changes.push_back(one.drift);
    }
    return withChanges(node, changes);
}

Result<std::pair<QString, QString>> NodeConfigFiles::withChanges(const QString &node,
                                                                 const std::vector<ConfigDrift> &changes)
{
    const Node declared = LABGATE_GET(nodeNamed(node));
    const ConfigDocument *file = LABGATE_GET(document(node));
    const QString written = file ? file->text() : configOf(declared, m_topology.lastGoodFile().topology).text;
    QString kept = written;
    RulesetPatch ofWritten{written};
    std::optional<RulesetPatch> ofListed;
    for (const ConfigDrift &drift : changes) {
        if (declared.runsFrr()) {
            const ConfigTree before = LABGATE_GET(parseRunningConfig(drift.before, ConfigSyntax::Frr));
            kept = withChangesOf(kept, before, LABGATE_GET(parseRunningConfig(drift.now, ConfigSyntax::Frr)));
            continue;
        }
        ofWritten.add(drift.before, drift.now);
        if (ofListed)
            ofListed->add(drift.before, drift.now);
        else
            ofListed = {"flush ruleset\n" + drift.now};
        kept = ofWritten.isExact ? ofWritten.text : ofListed->text;
    }
    return std::pair(written, kept);
}

std::optional<ConfigDrift> NodeConfigFiles::forget(const QString &node)
{
    std::optional<ConfigDrift> onLab;
    for (const auto &[name, drift, watch] : m_unkept) {
        if (name == node && m_controller.isLabUp() && watch.lock() == m_controller.nodeWatch())
            onLab = drift;
    }
    std::erase_if(m_unkept, [&](const Unkept &one) { return one.node == node; });
    emit unkeptChanged();
    return onLab;
}

Result<> NodeConfigFiles::write(const QString &node, const QString &text, const QString &description)
{
    const Node declared = LABGATE_GET(nodeNamed(node));
    if (ConfigDocument *file = LABGATE_GET(document(node))) {
        file->replaceText(description, text);
        return saveAll();
    }
    if (!declared.config)
        return writeNewFile(declared, text);
    return m_topology.apply(
        {description, {YamlEdit::set({"nodes", declared.index, configKeyOf(declared)}, json(text))}});
}

Result<> NodeConfigFiles::keep(const QString &node)
{
    const QString text = LABGATE_GET(proposal(node)).second;
    const ConfigDocument *file = LABGATE_GET(document(node));
    const bool wasCurrent = !m_controller.isLabOutdated() && !(file && file->isModified());
    LABGATE_TRY(write(node, text, tr("Keep the running config of %1").arg(node)));
    const bool isAllOnLab = std::ranges::count(m_unkept, node, &Unkept::node) == 1;
    const std::optional<ConfigDrift> onLab = forget(node);
    if (onLab)
        m_controller.nodeWatch()->accept(onLab->node, onLab->now);
    const Topology &topology = m_topology.lastGoodFile().topology;
    if (onLab && isAllOnLab && wasCurrent) {
        givenConfigs()[node] = labConfigOf(*topology.node(node), topology).text;
        m_controller.markCurrent();
    }
    return {};
}

void NodeConfigFiles::forgetUnkept()
{
    for (const QString &node : unkeptNodes()) {
        if (const auto drift = forget(node))
            m_controller.nodeWatch()->accept(drift->node, drift->now);
    }
}

void NodeConfigFiles::discardAll()
{
    std::vector<ConfigDrift> onLab;
    for (const QString &node : unkeptNodes()) {
        if (const auto drift = forget(node))
            onLab.push_back(*drift);
    }
    if (onLab.empty())
        return;
    const auto work = [onLab, live = *m_controller.warmLab(),
                       watch = m_controller.nodeWatch()](const LiveTarget &, const RunContext &context) -> Result<> {
        for (const ConfigDrift &drift : onLab) {
            LABGATE_TRY(replaceOnLab(*live.lab, {drift.node, drift.now, drift.before}, context));
            watch->accept(drift.node, LABGATE_GET(NodeWatch::readConfig(*live.lab, drift.node, context.stop)));
        }
        return {};
    };
    m_controller.perform({.title = tr("Discard what was typed"), .needs = Task::Needs::Nothing, .work = work});
}

} // namespace labgate
