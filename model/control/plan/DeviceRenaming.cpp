#include "DeviceRenaming.h"

#include "PlanProject.h"
#include "core/Tr.h"
#include "core/system/Files.h"
#include "jobs/parameters/Parameters.h"

#include <QDirIterator>

#include <ranges>

namespace labgate {
namespace {

using Names = QMap<QString, QString>;

void renameInTargets(const YamlNode &node, const YamlPath &path, const Names &names, YamlEdits &edits)
{
    const bool isTarget = !path.isEmpty() && path.last().key.toLower() == u"target";
    for (const YamlEntry &entry : node.entries()) {
        const QString key = entry.key.text();
        const YamlPath inner = path + YamlPath{key};
        if (!isTarget || (key.toLower() != u"devices" && key.toLower() != u"exclude_devices")) {
            renameInTargets(entry.value, inner, names, edits);
            continue;
        }
        const QStringList devices = entry.value.texts();
        for (int i = 0; i < devices.size(); ++i) {
            if (names.contains(devices[i]))
                edits.push_back(
                    YamlEdit::set(entry.value.isList() ? inner + YamlPath{i} : inner, json(names[devices[i]])));
        }
    }
}

/// JSON is YAML, whose reader knows where each key stands.
Result<QString> renamedParameters(QString text, const Names &names)
{
    if (std::ranges::none_of(names.keys(), [&](const QString &name) { return text.contains('"' + name + '"'); }))
        return text;
    Diagnostics problems;
    const YamlNode root = parseYaml(text, problems);
    if (problems.hasErrors())
        return badInput(problems.sorted().front().message);
    for (const YamlEntry &entry : root["devices"].entries() | std::views::reverse) {
        const QString name = names.value(entry.key.text());
        if (name.isEmpty())
            continue;
        if (root["devices"][name].exists() && !names.contains(name))
            return badInput(Tr::tr("It lists both %1 and %2.").arg(entry.key.text(), name));
        const SourceSpan &span = entry.key.span();
        text.replace(span.begin, span.end - span.begin, QString::fromUtf8(compactJson(json(name))));
    }
    return text;
}

Result<> renameLearned(const ParameterStore &store, const QString &testId, const Names &names)
{
    std::optional<Learned> learned = store.learned(testId);
    if (!learned || !JsonView(learned->candidates)["devices"].isObject())
        return {};
    JsonObject devices;
    for (const auto &[name, state] : JsonView(learned->candidates)["devices"].members())
        devices[names.value(name, name).toStdString()] = state.value();
    learned->candidates.as_object()["devices"] = std::move(devices);
    auto endpoints = std::exchange(learned->endpoints, {});
    for (const auto &[name, endpoint] : endpoints.asKeyValueRange())
        learned->endpoints[names.value(name, name)] = endpoint;
    return store.saveLearned(testId, *learned);
}

} // namespace

Result<QStringList> renameDevices(const QString &project, const Names &names)
{
    const ProjectSettings settings = LABGATE_GET(readProjectSettings(project));
    const Plan plan = QFileInfo::exists(usualPlanIn(project)) ? loadPlan(usualPlanIn(project)) : Plan();
    QMap<QString, QString> texts;
    for (const PlanFile &file : plan.files) {
        YamlEdits edits;
        renameInTargets(file.root, {}, names, edits);
        if (!edits.empty())
            texts[file.path] = LABGATE_GET(patchYaml(file.text, file.root, edits)).text;
    }
    QStringList testIds;
    for (QDirIterator files(settings.parametersFolder, {"*.json"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString path = files.next();
        const QString text = LABGATE_GET(readText(path));
        const Result<QString> renamed = renamedParameters(text, names);
        if (!renamed)
            return renamed.error().withContext(QDir(project).relativeFilePath(path));
        if (*renamed != text)
            texts[path] = *renamed;
        testIds << QDir(settings.parametersFolder).relativeFilePath(path).section('.', 0, -2);
    }
    for (const auto &[path, text] : texts.asKeyValueRange())
        LABGATE_TRY(writeFile(path, text.toUtf8()));
    for (const QString &testId : std::as_const(testIds))
        LABGATE_TRY(renameLearned(ParameterStore(project, settings.parametersFolder).verbatim(), testId, names));
    return texts.keys();
}

} // namespace labgate
