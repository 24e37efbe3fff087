#include "Suite.h"

#include "core/Tr.h"
#include "core/system/Files.h"
#include "core/yaml/YamlNode.h"

#include <QDir>

namespace labgate {
namespace {

const QString builtInName = "datacenter-bgp-safety";

QString builtInText()
{
    QString text = "tests:\n";
    for (const QString &leaf : QStringList{"leaf1", "leaf2"})
        text += QString("- {name: %1_evpn_session_to_spine1_up, kind: invariant, type: evpn_bgp_session_up, node: %1, "
                        "peer: spine1}\n")
                    .arg(leaf);
    return text;
}

Result<QString> packFile(const QString &name, const QDir &folder)
{
    const bool isPath = name.endsWith(".yaml") || name.endsWith(".yml");
    for (const QString &candidate :
         isPath ? QStringList{name} : QStringList{"packs/" + name + ".yaml", "packs/" + name + ".yml"}) {
        if (QFileInfo(folder.filePath(candidate)).isFile())
            return QDir::cleanPath(folder.filePath(candidate));
    }
    if (isPath)
        return Error{Tr::tr("There is no pack file %1.").arg(name)};
    QStringList known{builtInName};
    for (const QFileInfo &file : QDir(folder.filePath("packs")).entryInfoList({"*.yaml", "*.yml"}))
        known << file.completeBaseName();
    return Error{Tr::tr("Unknown pack '%1': it is not built in, and there is no packs/%1.yaml.").arg(name) +
                 didYouMean(name, known)};
}

std::vector<Check> readPackText(const QString &text, const Validation &validation, Diagnostics &problems)
{
    const YamlNode root = parseYaml(text, problems);
    if (!root.exists())
        return {};
    const Field pack = Field("pack", FieldType::Record)
                           .of({Field("name", FieldType::Text), Field("purpose", FieldType::LongText),
                                Field("tests", FieldType::Any).required().list()});
    const YamlNode values = readField(root, pack, validation.scope, problems);
    std::vector<Check> checks;
    for (const YamlNode &test : values["tests"].items())
        checks.push_back(readCheck(test, validation.topology, validation.kinds, problems));
    return checks;
}

} // namespace

std::vector<Check> readPack(const YamlNode &entry, const QString &topologyPath, const Validation &validation)
{
    const bool isBuiltIn = entry.text() == builtInName;
    const auto file = isBuiltIn ? builtInName : packFile(entry.text(), QFileInfo(topologyPath).dir());
    const auto text = !file ? file : isBuiltIn ? builtInText() : readText(*file);
    if (!text) {
        validation.problems.error(entry.span(), text.error().message);
        return {};
    }
    Diagnostics problems;
    std::vector<Check> checks = readPackText(*text, validation, problems);
    for (const Diagnostic &problem : problems.sorted()) {
        const QString place =
            isBuiltIn ? *file : *file + QString(":%1:%2").arg(problem.span.line).arg(problem.span.column);
        validation.problems.add(problem.severity, entry.span(),
                                Tr::tr("In the pack %1: %2").arg(place, problem.message));
    }
    for (Check &check : checks) {
        check.pack = entry.text();
        check.values = YamlNode::fromJson(check.values.toJson(), entry.span());
        for (Check &member : check.members)
            member.values = YamlNode::fromJson(member.values.toJson(), entry.span());
    }
    return checks;
}

} // namespace labgate
