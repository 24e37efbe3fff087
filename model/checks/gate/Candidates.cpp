#include "Candidates.h"

#include "core/Tr.h"
#include "core/secrets/Masking.h"
#include "core/system/Files.h"
#include "lab/Lab.h"
#include "lab/LabNode.h"
#include "topology/configs/ConfigPaths.h"
#include "topology/configs/Exclusions.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace labgate {
namespace {

Error refusal(const QFileInfo &entry, const QString &reason)
{
    return badInput(reason).withContext(entry.filePath());
}

QFileInfoList entriesOf(const QFileInfo &folder)
{
    return QDir(folder.filePath())
        .entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot, QDir::Name);
}

/// Lines that would leave or enter vtysh's configuration mode become comments, so that the others keep their numbers.
/// An `exit` that closes a block stays, or the next line could be taken as part of that block.
QString withoutModeChanges(const QString &text)
{
    static const QRegularExpression modeChange(R"(\A\s*(conf t|conf term|configure terminal|configure|end|exit)\s*\z)",
                                               QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression opener(
        R"(\A\s*(interface|router|route-map|vrf|line|bfd|key chain|mpls ldp|segment-routing|rpki)\b)");
    static const QRegularExpression statement(R"([^\s!#])");
    QStringList lines = text.split('\n');
    std::optional<qsizetype> blockIndent;
    for (QString &line : lines) {
        const qsizetype indent = line.indexOf(statement);
        const bool closesBlock = line.trimmed() == u"exit" && blockIndent;
        if (closesBlock && indent <= *blockIndent)
            blockIndent.reset();
        else if (!closesBlock && line.contains(modeChange))
            line = "!";
        else if (line.contains(opener) && (!blockIndent || indent <= *blockIndent))
            blockIndent = indent;
        else if (blockIndent && indent >= 0 && indent <= *blockIndent && !line.trimmed().startsWith('!'))
            blockIndent.reset();
    }
    return lines.join('\n');
}

Result<> readCandidate(const QFileInfo &file, NodeType type, const QString &root, const Topology &topology,
                       Candidates &candidates)
{
    const bool isFrr = type == NodeType::Frr;
    const QString suffix = file.suffix().toLower();
    if (!file.isFile() || !(isFrr ? suffix == u"conf" : suffix == u"nft" || suffix == u"ruleset"))
        return refusal(file, isFrr ? Tr::tr("Only <node>.conf belongs in frr/.")
                                   : Tr::tr("Only <node>.nft or <node>.ruleset belongs in nft/."));
    if (!file.canonicalFilePath().startsWith(root + '/'))
        return refusal(file, Tr::tr("It leads outside the candidate folder."));
    const auto node =
        readScalar(file.completeBaseName(),
                   Field({}, FieldType::Node).among({isFrr ? QString("frr") : QString("nft-fw")}), topology.scope);
    if (!node)
        return refusal(file, node.error().message);
    const auto text = LABGATE_GET(readText(file.filePath()));
    if (unixText(text).trimmed().isEmpty())
        return refusal(file, Tr::tr("The file is empty."));
    if (!candidates.emplace(*node, ConfigText{unixText(text), file.filePath()}).second)
        return refusal(file, Tr::tr("There is already a file for %1.").arg(*node));
    return {};
}

Result<> apply(const QString &name, ConfigText config, Lab &lab, const RunContext &context)
{
    const auto node = LABGATE_GET(lab.node(name));
    if (node->node().type == NodeType::Frr)
        config.text = withoutModeChanges(config.text);
    static const QRegularExpression statement(R"(^\s*[^\s!#])", QRegularExpression::MultilineOption);
    if (!config.text.contains(statement))
        return Error{Tr::tr("%1 holds no configuration.").arg(config.file)};
    context.report(event::CommandSent{name, maskSecrets(config.text.trimmed())});
    return node->loadConfig(config, context.stop);
}

ConfigSyntax syntaxOf(const Node &node)
{
    return node.runsFrr() ? ConfigSyntax::Frr : ConfigSyntax::Nftables;
}

} // namespace

Result<Candidates> readCandidates(const QString &folder, const Topology &topology)
{
    const QFileInfo root(folder);
    if (!root.isDir() || entriesOf(root).isEmpty())
        return refusal(root, Tr::tr("The candidate folder is missing or empty."));
    Candidates candidates;
    for (const QFileInfo &group : entriesOf(root)) {
        if (!group.isDir() || (group.fileName() != u"frr" && group.fileName() != u"nft"))
            return refusal(group, Tr::tr("A candidate folder holds only frr/<node>.conf and nft/<node>.nft."));
        if (entriesOf(group).isEmpty())
            return refusal(group, Tr::tr("The folder is empty."));
        const NodeType type = group.fileName() == u"frr" ? NodeType::Frr : NodeType::Firewall;
        for (const QFileInfo &file : entriesOf(group))
            LABGATE_TRY(readCandidate(file, type, root.canonicalFilePath(), topology, candidates));
    }
    return candidates;
}

Result<> checkMergeable(const Candidates &candidates, const Topology &topology)
{
    constexpr qsizetype shown = 5;
    for (const auto &[name, candidate] : candidates) {
        const Node &node = *topology.node(name);
        const QString config = labConfigOf(node, topology).text;
        const QStringList omitted = omittedFromCopy(config, candidate.text, syntaxOf(node));
        if (omitted.isEmpty())
            continue;
        const QStringList lines =
            capped(mapped(omitted, [](const QString &path) { return maskSecrets(path.section(" > ", -1)); }), shown);
        if (isPartOf(config, candidate.text, syntaxOf(node)))
            return badInput(Tr::tr("The candidate for %1 is a part of its config that lacks lines, and merging it in "
                                   "would keep them: %2.")
                                .arg(name, lines.join("; ")) +
                            ' ' +
                            (node.runsFrr() ? Tr::tr("To remove a line, write it with 'no' before it.")
                                            : Tr::tr("To remove them, begin with 'flush table' or 'flush chain'.")));
        return badInput(
            Tr::tr("The candidate for %1 is a whole config that lacks lines, and merging it in would keep them: %2.")
                .arg(name, lines.join("; ")));
    }
    return {};
}

bool areWholeConfigs(const Candidates &candidates, const Topology &topology)
{
    return std::ranges::none_of(candidates, [&](const auto &candidate) {
        const Node &node = *topology.node(candidate.first);
        return isPartOf(labConfigOf(node, topology).text, candidate.second.text, syntaxOf(node));
    });
}

Result<Candidates> readCandidates(const QString &folder, const Topology &topology, CandidateMode mode)
{
    auto candidates = readCandidates(folder, topology);
    if (!candidates || mode != CandidateMode::Unsaid)
        return candidates;
    const Result<> mergeable = checkMergeable(*candidates, topology);
    if (mergeable)
        return candidates;
    return badInput(
        mergeable.error().message + '\n' +
        (areWholeConfigs(*candidates, topology)
             ? Tr::tr("Add --candidate-replace to remove these lines, or --candidate-merge to keep them.")
             : Tr::tr("Add --candidate-merge to keep these lines. Only whole configs can replace the nodes' own.")));
}

ResultNode applyCandidates(const Candidates &candidates, Lab &lab, const RunContext &context, FileSet &artifacts)
{
    context.report(event::PhaseBegan{Tr::tr("Applying the candidate configs")});
    ResultNode result{.name = "candidate_apply:verdict", .kind = "candidate_apply", .outcome = Outcome::Passed};
    for (const auto &[node, config] : candidates) {
        const auto start = Clock::now();
        const auto applied = apply(node, config, lab, context);
        const QByteArray checksum = QCryptographicHash::hash(config.text.toUtf8(), QCryptographicHash::Sha256).toHex();
        artifacts["artifacts/apply/" + node + ".apply.json"] =
            canonicalJson(JsonObject{{"schema_version", "1"},
                                     {"node", json(node)},
                                     {"file", json(config.file)},
                                     {"sha256", checksum.toStdString()},
                                     {"result", applied ? Json("pass") : Json("fail")},
                                     {"error", json(applied ? QString() : applied.error().message)},
                                     {"duration_ms", since(start).count()}});
        if (!applied) {
            result.outcome = applied.error().kind == ErrorKind::Invalid ? Outcome::Failed : Outcome::Error;
            result.node = node;
            result.message = applied.error().message;
            break;
        }
    }
    return result;
}

} // namespace labgate
