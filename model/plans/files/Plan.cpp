#include "Plan.h"

#include "core/Tr.h"
#include "core/system/Files.h"

#include <QDir>

#include <algorithm>

namespace labgate {
namespace {

void collectYamlFiles(const QString &folder, QStringList &paths, Diagnostics &problems)
{
    const QDir directory(folder);
    if (!directory.isReadable())
        problems.error({}, Tr::tr("Cannot read the folder %1.").arg(folder));
    for (const QFileInfo &entry : directory.entryInfoList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot)) {
        if (entry.fileName().startsWith('_'))
            continue;
        const QString suffix = entry.suffix().toLower();
        if (entry.isDir() && !entry.isSymLink())
            collectYamlFiles(entry.filePath(), paths, problems);
        else if (!entry.isDir() && (suffix == u"yaml" || suffix == u"yml"))
            paths << entry.filePath();
    }
}

QStringList yamlFilesBelow(const QString &folder, const QStringList &unsaved, Diagnostics &problems)
{
    QStringList paths;
    collectYamlFiles(folder, paths, problems);
    const QString prefix = QDir(folder).filePath("x").chopped(1);
    for (const QString &path : unsaved) {
        const QString below = '/' + path.mid(prefix.size());
        if (path.startsWith(prefix) && !below.contains(u"/_") && !below.contains(u"/.") &&
            (path.endsWith(u".yaml") || path.endsWith(u".yml")))
            paths << path;
    }
    paths.removeDuplicates();
    // Folder by folder, so "a/z.yaml" comes before "a-b.yaml".
    std::ranges::sort(paths, {}, [](QString path) { return path.replace('/', QChar(1)); });
    if (paths.isEmpty())
        problems.error({}, Tr::tr("The folder %1 holds no .yaml or .yml file.").arg(folder));
    return paths;
}

PlanFile readYamlFile(const QString &path, const QHash<QString, QString> &unsaved)
{
    PlanFile file{.path = path};
    const auto text = unsaved.contains(path) ? unsaved[path] : readText(path);
    if (!text) {
        file.problems.error({}, text.error().message);
        return file;
    }
    file.text = *text;
    file.root = parseYaml(file.text, file.problems);
    if (!file.root.isMap() && !file.root.isNull())
        file.problems.error(file.root.span(), Tr::tr("The file must be a mapping of keys to values."));
    return file;
}

void mergeData(JsonObject &merged, const YamlNode &more, const QString &path, Diagnostics &problems)
{
    for (const YamlEntry &entry : more.entries()) {
        const QString place = keyPath(path, entry.key.text());
        const std::string key = entry.key.text().toStdString();
        Json *earlier = merged.if_contains(key);
        if (!earlier)
            merged[key] = entry.value.toJson();
        else if (earlier->is_object() && entry.value.isMap())
            mergeData(earlier->get_object(), entry.value, place, problems);
        else
            problems.error(entry.key.span(), Tr::tr("%1 is already set in an earlier file.").arg(place));
    }
}

Json loadDataModel(const QString &folder, Diagnostics &problems)
{
    if (!QFileInfo(folder).isDir()) {
        problems.error({}, Tr::tr("The data model %1 is not a folder.").arg(folder));
        return {};
    }
    JsonObject merged;
    for (const QString &path : yamlFilesBelow(folder, {}, problems)) {
        PlanFile file = readYamlFile(path, {});
        mergeData(merged, file.root, {}, file.problems);
        for (const Diagnostic &problem : file.problems.sorted())
            problems.error({}, Tr::tr("In the data model: %1").arg(problem.format(path)));
    }
    return merged;
}

template <typename Item>
const Item *withId(const std::vector<Item> &items, const QString &id)
{
    return findBy(items, id, &Item::id);
}

} // namespace

const PlanPhase *PlanScenario::phase(const QString &phaseId) const
{
    return withId(phases, phaseId);
}

const PlanTest *Plan::test(const QString &id) const
{
    return testIndex.contains(id) ? &tests[size_t(testIndex[id])] : nullptr;
}

const PlanGroup *Plan::group(const QString &id) const
{
    return groupIndex.contains(id) ? &groups[size_t(groupIndex[id])] : nullptr;
}

const PlanScenario *Plan::scenario(const QString &id) const
{
    return withId(scenarios, id);
}

const PlanFile *Plan::file(const QString &filePath) const
{
    return findBy(files, filePath, &PlanFile::path);
}

bool Plan::hasErrors() const
{
    return problems.hasErrors() || std::ranges::any_of(files, &Diagnostics::hasErrors, &PlanFile::problems);
}

QStringList Plan::messages(Severity severity) const
{
    QStringList lines;
    const auto add = [&](const Diagnostics &found, const QString &place) {
        for (const Diagnostic &problem : found.sorted()) {
            if (problem.severity == severity)
                lines << problem.format(place);
        }
    };
    for (const PlanFile &each : files)
        add(each.problems, each.path);
    add(problems, path);
    return lines;
}

Plan loadPlan(const QString &path, const QHash<QString, QString> &unsaved, const QString &dataModel)
{
    Plan plan{.path = path, .isDirectory = QFileInfo(path).isDir()};
    for (const QString &each :
         plan.isDirectory ? yamlFilesBelow(path, unsaved.keys(), plan.problems) : QStringList{path})
        plan.files.push_back(readYamlFile(each, unsaved));
    readPlanFiles(plan);
    if (!dataModel.isEmpty())
        plan.dataModelPath = dataModel;
    if (!plan.dataModelPath.isEmpty())
        plan.dataModel = loadDataModel(plan.dataModelPath, plan.problems);
    return plan;
}

} // namespace labgate
