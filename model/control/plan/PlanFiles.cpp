#include "PlanProject.h"

#include "core/yaml/YamlNode.h"
#include "plans/files/ProjectSettings.h"

#include <QDir>

namespace labgate {

bool isYamlFile(const QString &path)
{
    return path.endsWith(".yaml", Qt::CaseInsensitive) || path.endsWith(".yml", Qt::CaseInsensitive);
}

PlanFileKind kindOfPlanFile(const QString &path, const YamlNode &root)
{
    if (path.endsWith(".json"))
        return PlanFileKind::Parameters;
    if (root["archetype"].exists() || path.endsWith(".py") ||
        (isYamlFile(path) && !root.isMap() && path.contains("/jobs/")))
        return PlanFileKind::Job;
    const bool hasSection =
        root["test_cases"].exists() || root["test_case_groups"].exists() || root["scenarios"].isMap();
    const QFileInfo file(path);
    return hasSection || file.completeBaseName() == u"test_plan" || (isYamlFile(path) && path.contains("/test_plan/"))
               ? PlanFileKind::Plan
               : PlanFileKind::None;
}

QString usualPlanIn(const QString &folder)
{
    const auto settings = readProjectSettings(folder);
    const QString usual = QDir::cleanPath(settings ? settings->plan : folder + "/test_plan");
    return !QFileInfo::exists(usual) && QFileInfo::exists(usual + ".yaml") ? usual + ".yaml" : usual;
}

QString starterJob(Archetype archetype)
{
    const QString start = "version: 1\narchetype: " + archetypeKey(archetype) + "\nplatforms: [frr]\n";
    if (archetype == Archetype::Volatile) {
        return start + "gather:\n  command: show bgp neighbors json\n  objects: map_values(.messageStats.totalRecv)\n"
                       "series: bgp-messages\n";
    }
    const QString gather = "gather:\n  command: show bgp neighbors json\n  objects: 'map_values({state: .bgpState})'\n"
                           "collection: neighbors\n";
    if (archetype != Archetype::Change)
        return start + gather;
    return start + gather +
           "eligible: .state == \"Established\"\napply: {exec: \"clear bgp {id} soft\"}\n"
           "confirm: .after.state == \"Established\"\n";
}

} // namespace labgate
