#include "SuiteEdits.h"

#include "Drafts.h"
#include "core/Tr.h"
#include "document/edits/Written.h"

namespace labgate {
namespace {

/// The written items that a selection picks.
struct Picked {
    NamedSection section;
    QStringList names;
    std::vector<int> positions;

    Picked(const GateFile &file, const Selection &selection)
        : section(selection.names.isEmpty() ? NamedSection::scenarios() : NamedSection::tests())
    {
        const QStringList &wanted = selection.names.isEmpty() ? selection.scenarios : selection.names;
        const QSet<QString> isWanted = setOf(wanted);
        const QStringList written = section.namesIn(file.root);
        for (int position = 0; position < written.size(); ++position) {
            if (isWanted.contains(written[position])) {
                names << written[position];
                positions.push_back(position);
            }
        }
    }

    QString title() const { return names.size() == 1 ? names.first() : Tr::tr("%1 items").arg(names.size()); }
};

} // namespace

DocumentChange addChecks(const std::vector<JsonObject> &tests)
{
    const QString first = JsonView(tests.front().at("name")).text();
    DocumentChange change{.description = tests.size() == 1 ? Tr::tr("Add check %1").arg(first)
                                                           : Tr::tr("Add %1 checks").arg(tests.size()),
                          .selection = DocumentSelection{.check = first}};
    for (const JsonObject &test : tests)
        change.edits.push_back(YamlEdit::append({"tests"}, test));
    return change;
}

DocumentChange addScenario(const GateFile &file)
{
    const QString id = freeName("scenario", NamedSection::scenarios().namesIn(file.root));
    const JsonObject step = file.checks.empty() ? JsonObject{{"wait", JsonObject{{"seconds", 1}}}}
                                                : JsonObject{{"run", JsonObject{{"include", "all"}}}};
    return {.description = Tr::tr("Add scenario %1").arg(id),
            .edits = {YamlEdit::append({"scenarios"}, JsonObject{{"id", json(id)}, {"steps", JsonArray(1, step)}})},
            .selection = DocumentSelection{.scenario = id}};
}

DocumentChange duplicate(const GateFile &file, const Selection &selection)
{
    const Picked picked(file, selection);
    QStringList taken = picked.section.namesIn(file.root) + file.topology.scope.tests.values();
    DocumentChange change{.description = Tr::tr("Duplicate %1").arg(picked.title())};
    for (const int position : picked.positions) {
        const YamlNode original = writtenAt(file.root, {picked.section.key, position});
        const QString key = respelled(original, YamlPath{picked.section.nameKey}).first().key;
        const QString name = freeName(original[key].text(), taken);
        taken << name;
        change.edits.push_back({YamlEdit::Kind::Insert,
                                {picked.section.key},
                                original.with(key, YamlNode::fromJson(json(name))),
                                position + 1});
        change.selection =
            selection.names.isEmpty() ? DocumentSelection{.scenario = name} : DocumentSelection{.check = name};
    }
    return change;
}

SuiteRemoval planSuiteRemoval(const GateFile &file, const Selection &selection)
{
    const Picked picked(file, selection);
    SuiteRemoval removal{{.description = Tr::tr("Delete %1").arg(picked.title())}};
    YamlEdits &edits = removal.change.edits;
    for (const int position : picked.positions)
        edits.push_back(YamlEdit::remove({picked.section.key, position}));
    if (selection.names.isEmpty() || edits.empty())
        return removal;
    for (const Scenario &scenario : file.scenarios) {
        const YamlNode steps = writtenAt(file.root, {"scenarios", scenario.index, "steps"});
        YamlEdits stepEdits;
        for (int step = 0; step < int(steps.items().size()); ++step) {
            if (picked.names.contains(writtenAt(steps, {step, "run"}).text()))
                stepEdits.push_back(YamlEdit::remove({"scenarios", scenario.index, "steps", step}));
        }
        if (stepEdits.empty())
            continue;
        removal.scenarios << scenario.id;
        if (stepEdits.size() == steps.items().size())
            stepEdits = {YamlEdit::remove({"scenarios", scenario.index})};
        edits.insert(edits.end(), stepEdits.begin(), stepEdits.end());
    }
    return removal;
}

} // namespace labgate
