#include "Plan.h"

#include "core/Tr.h"
#include "core/fields/FieldReader.h"

#include <QDir>

#include <algorithm>

namespace labgate {
namespace {

PlanTarget targetOf(const YamlNode &values)
{
    const YamlNode &target = values["target"];
    return {target["devices"].texts(), target["groups"].texts(), target["os"].texts(),
            target["exclude_devices"].texts(), target["optional"].boolean()};
}

Strategy strategyOf(const YamlNode &values)
{
    const YamlNode &strategy = values["strategy"];
    if (strategy["parallel"].exists())
        return {Strategy::Kind::Parallel, int(strategy["parallel"]["maximum"].integer())};
    return {strategy.exists() ? Strategy::Kind::Serial : Strategy::Kind::Unstated};
}

class PlanReader
{
public:
    explicit PlanReader(Plan &plan) : m_plan(plan) {}

    void read()
    {
        for (PlanFile &file : m_plan.files) {
            m_file = &file;
            m_problemsOf.insert(file.path, &file.problems);
            readTop();
        }
        // What a file that could not be read defines is unknown, so nothing can be called missing.
        const auto isUnread = [](const PlanFile &file) { return !file.root.isMap() && file.problems.hasErrors(); };
        if (!m_plan.files.empty() && std::ranges::none_of(m_plan.files, isUnread))
            checkWhole();
        flattenGroups(m_plan, [this](const PlanGroup &group, const QString &message) {
            m_problemsOf[group.file]->error(group.span, message);
        });
    }

private:
    void error(const YamlNode &place, const QString &message) { m_file->problems.error(place.span(), message); }

    /// YAML reads 1.10 as the number 1.1 and `no` as false, so other programs would see another name.
    void demandText(const YamlNode &written)
    {
        if (written.isScalar() && written.style() == YamlNode::Style::Plain &&
            (written.toBoolean() || written.toNumber()))
            error(written, Tr::tr("'%1' must be text. Put it in quotes.").arg(written.text()));
    }

    void reportUnknown(const YamlNode &key, const std::vector<Field> &fields, const QString &path, PlanItem &item)
    {
        constexpr int keysWithHints = 1000;
        QStringList known = mapped(fields, &Field::key);
        const QString message = Tr::tr("Unknown key %1 has no effect.").arg(keyPath(path, key.text())) +
                                (++m_unknownKeys < keysWithHints ? didYouMean(key.text(), known) : QString());
        m_file->problems.warn(key.span(), message);
        item.doubts << Diagnostic{Severity::Error, key.span(), message}.format(m_file->path);
    }

    /// The known keys of a mapping, under the rules of plans that fields cannot state.
    YamlNode screened(const YamlNode &written, const std::vector<Field> &fields, const QString &path, PlanItem &item)
    {
        std::vector<YamlEntry> kept;
        kept.reserve(written.entries().size());
        for (YamlEntry entry : written.entries()) {
            const Field *field = findField(fields, entry.key.text().toLower());
            if (!field) {
                if (path != u"data_model")
                    reportUnknown(entry.key, fields, path, item);
                continue;
            }
            if (field->type == FieldType::Text || field->type == FieldType::LongText) {
                demandText(entry.value);
                for (const YamlNode &each : entry.value.items())
                    demandText(each);
            }
            if (field->type == FieldType::Text && field->shape == FieldShape::One && entry.value.isScalar()) {
                if (!field->isRequired && entry.value.text().trimmed().isEmpty())
                    continue;
                if (entry.value.text().contains('\n'))
                    entry.value = YamlNode::fromJson(json(entry.value.text().simplified()), entry.value.span());
            }
            if (field->type == FieldType::Record && entry.value.isMap())
                entry.value = screened(entry.value, field->children, keyPath(path, field->key), item);
            kept.push_back(std::move(entry));
        }
        return YamlNode::map(std::move(kept), written.span());
    }

    /// Fills in what all items share, and returns the values in normal form.
    YamlNode readItem(PlanItem &item, const YamlEntry &entry, const std::vector<Field> &fields, const QString &parent)
    {
        item.id = item.name = entry.key.text();
        item.file = m_file->path;
        item.span = entry.key.span();
        item.written = entry.value;
        demandText(entry.key);
        if (const auto id = readScalar(item.id, fields.front(), {}); !id || *id != item.id || entry.key.isNull())
            error(entry.key, Tr::tr("An ID must be one line of text, with no space at either end."));
        const QString path = keyPath(parent, item.id);
        if (!entry.value.isMap()) {
            error(entry.key, Tr::tr("%1 must be a mapping.").arg(path));
            return {};
        }
        const YamlNode values =
            readRecord(screened(entry.value, fields, path, item), fields, UnknownKeys::Warn, {}, m_file->problems);
        if (const YamlNode &name = values[fields.front().key]; name.exists())
            item.name = name.text();
        item.description = values["description"].text();
        checkTarget(values["target"]);
        return values;
    }

    void checkTarget(const YamlNode &target)
    {
        if (!target.exists())
            return;
        for (const YamlEntry &entry : target.entries()) {
            if (entry.value.isList() && entry.value.items().empty())
                error(entry.key, Tr::tr("'%1' must name something, or be left out.").arg(entry.key.text()));
        }
        if (target["devices"].exists() && (target["groups"].exists() || target["os"].exists()))
            error(target["devices"], Tr::tr("A target takes either 'devices', or 'groups' and 'os'."));
    }

    /// False if another file has it already.
    bool claim(const QString &section, const YamlNode &key)
    {
        if (m_plan.files.size() == 1)
            return true;
        const QString path = keyPath(section, key.text());
        const auto [file, line] = m_claims.value(path, {m_file, key.span().line});
        if (file != m_file)
            error(key, Tr::tr("%1 is already defined in %2:%3.").arg(path, file->path, QString::number(line)));
        m_claims.insert(path, {file, line});
        return file == m_file;
    }

    std::span<const YamlEntry> entriesOf(const YamlNode &values, const QString &key)
    {
        const YamlNode &section = values[key];
        if (section.exists() && !section.isMap())
            error(section, Tr::tr("'%1' must be a mapping of IDs to their definitions.").arg(key));
        return section.entries();
    }

    void readTop()
    {
        PlanItem top;
        std::vector<YamlEntry> entries;
        for (const YamlEntry &entry : m_file->root.entries()) {
            if (entry.key.text() == u"defaults")
                error(entry.key, Tr::tr("'defaults' is no longer part of a plan. Set its values on each item."));
            else
                entries.push_back(entry);
        }
        const YamlNode written = screened(YamlNode::map(entries, m_file->root.span()), planFields(), {}, top);
        const YamlNode values = readRecord(written, planFields(), UnknownKeys::Warn, {}, m_file->problems);
        for (const YamlEntry &entry : values.entries()) {
            const QString &key = entry.key.text();
            if (key == u"name" && claim({}, entry.key))
                m_plan.name = entry.value.text();
            if (key == u"description" && claim({}, entry.key))
                m_plan.description = entry.value.text();
            if (key == u"data_model" && claim({}, entry.key) && entry.value["path"].exists()) {
                const QDir base(m_plan.isDirectory ? m_plan.path : QFileInfo(m_plan.path).path());
                m_plan.dataModelPath = base.filePath(entry.value["path"].text());
            }
        }
        const auto readSection = [&](const QString &section, auto readOne) {
            for (const YamlEntry &entry : entriesOf(values, section)) {
                if (claim(section, entry.key))
                    (this->*readOne)(entry, section);
            }
        };
        readSection("test_cases", &PlanReader::readTest);
        readSection("test_case_groups", &PlanReader::readGroup);
        readSection("scenarios", &PlanReader::readScenario);
    }

    void readTest(const YamlEntry &entry, const QString &section)
    {
        m_plan.testIndex.insert(entry.key.text(), int(m_plan.tests.size()));
        PlanTest &test = m_plan.tests.emplace_back();
        const YamlNode values = readItem(test, entry, planTestFields(), section);
        test.job = values["job"].text();
        test.tags = distinct(values["tags"].texts());
        test.target = targetOf(values);
        if (values["metadata"].exists() && !values["metadata"].isMap())
            error(values["metadata"], Tr::tr("'metadata' must be a mapping."));
        if (test.id.startsWith('/') || test.id.startsWith(u"../") || test.id.contains(u"/../"))
            error(entry.key, Tr::tr("A test's ID names its parameter file, so it cannot lead out of that folder."));
    }

    void readGroup(const YamlEntry &entry, const QString &section)
    {
        m_plan.groupIndex.insert(entry.key.text(), int(m_plan.groups.size()));
        PlanGroup &group = m_plan.groups.emplace_back();
        const int errorsBefore = m_file->problems.errorCount();
        const YamlNode values = readItem(group, entry, planGroupFields(), section);
        group.tests = distinct(values["tests"].texts());
        group.groups = distinct(values["groups"].texts());
        group.excludeTests = distinct(values["exclude_tests"].texts());
        group.tags = distinct(values["tags"].texts());
        group.target = targetOf(values);
        group.strategy = strategyOf(values);
        if (m_file->problems.errorCount() > errorsBefore || !group.groups.isEmpty())
            return;
        if (group.tests.isEmpty())
            error(entry.key, Tr::tr("The group '%1' needs 'tests' or 'groups'.").arg(group.id));
        else if (!group.excludeTests.isEmpty())
            error(values["exclude_tests"], Tr::tr("'exclude_tests' only applies to the tests of nested 'groups'."));
    }

    void readScenario(const YamlEntry &entry, const QString &section)
    {
        PlanScenario &scenario = m_plan.scenarios.emplace_back();
        const YamlNode values = readItem(scenario, entry, planScenarioFields(), section);
        if (values["phases"].isMap() && values["phases"].entries().empty())
            error(values["phases"], Tr::tr("'phases' must not be empty."));
        for (const YamlEntry &each : entriesOf(values, "phases"))
            readPhase(scenario.phases.emplace_back(), each, keyPath(keyPath(section, scenario.id), "phases"));
    }

    void readPhase(PlanPhase &phase, const YamlEntry &entry, const QString &parent)
    {
        const YamlNode values = readItem(phase, entry, planPhaseFields(), parent);
        phase.groups = distinct(values["test_case_groups"].texts());
        phase.dependsOn = distinct(values["depends_on"].texts());
        phase.target = targetOf(values);
        phase.strategy = strategyOf(values);
        phase.preservesCache = values["preserve_cache"].boolean();
        phase.isOnlyIfFailed = values["if_failed"].boolean();
        phase.isAlways = values["always"].boolean() || phase.isOnlyIfFailed;
        if (const auto seconds = values["rollback_after"].toInteger())
            phase.rollbackAfter = std::chrono::seconds(*seconds);
        if (const YamlNode &hold = values["hold"]; !hold.isNull() && hold.boolean(true))
            phase.hold = hold.toBoolean() ? QString() : hold.text();
    }

    void checkNames(const PlanItem &item, const QString &key, const QHash<QString, int> &known, const QString &message)
    {
        // Looking for the nearest spelling among thousands of names, thousands of times, would take seconds.
        constexpr int errorsWithHints = 20;
        for (const YamlNode &name : item.written.anyCase(key).items()) {
            const QString text = name.text().trimmed();
            if (text.isEmpty() || known.contains(text))
                continue;
            const QString hint = ++m_unknownNames <= errorsWithHints ? didYouMean(text, known.keys()) : QString();
            m_problemsOf[item.file]->error(name.span(), message.arg(text) + hint);
        }
    }

    void checkWhole()
    {
        const QString noGroup = Tr::tr("There is no group '%1'.");
        const QString noTest = Tr::tr("There is no test case '%1'.");
        const QString noPhase = Tr::tr("This scenario has no phase '%1'.");
        for (const PlanGroup &group : m_plan.groups) {
            checkNames(group, "tests", m_plan.testIndex, noTest);
            checkNames(group, "groups", m_plan.groupIndex, noGroup);
        }
        for (const PlanScenario &scenario : m_plan.scenarios) {
            QHash<QString, int> phases;
            for (const PlanPhase &phase : scenario.phases)
                phases.insert(phase.id, 0);
            for (const PlanPhase &phase : scenario.phases) {
                checkNames(phase, "test_case_groups", m_plan.groupIndex, noGroup);
                checkNames(phase, "depends_on", phases, noPhase);
            }
        }
        const QString missing = Tr::tr("The plan needs at least one entry under '%1'.");
        if (m_plan.tests.empty())
            m_plan.problems.error({}, missing.arg(u"test_cases"));
        if (m_plan.groups.empty())
            m_plan.problems.error({}, missing.arg(u"test_case_groups"));
        if (m_plan.scenarios.empty())
            m_plan.problems.error({}, missing.arg(u"scenarios"));
    }

    Plan &m_plan;
    PlanFile *m_file = nullptr;
    QHash<QString, Diagnostics *> m_problemsOf;
    /// The file and line that first defined each key path.
    QHash<QString, std::pair<const PlanFile *, int>> m_claims;
    int m_unknownKeys = 0;
    int m_unknownNames = 0;
};

} // namespace

QString keyPath(const QString &parent, const QString &key)
{
    if (key.contains('.'))
        return parent + "[\"" + key + "\"]";
    return parent.isEmpty() ? key : parent + '.' + key;
}

void readPlanFiles(Plan &plan)
{
    PlanReader(plan).read();
}

} // namespace labgate
