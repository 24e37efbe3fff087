#include "Run.h"

#include "compliance/reports/ReportFiles.h"
#include "compliance/rules/LineTest.h"
#include "core/Tr.h"
#include "core/secrets/ConfigSecrets.h"
#include "core/secrets/Masking.h"
#include "core/system/Files.h"
#include "core/yaml/YamlWriter.h"
#include "lab/Lab.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSet>

#include <algorithm>

namespace labgate::compliance {
namespace {

Level severityOf(const Rule &test)
{
    return levelFromKey(test.values["severity"].text()).value_or(Level::Middle);
}

Subject subjectOf(const Rules &rules, const Member &device)
{
    Subject subject{device.name, device.facts.as_object()};
    const Rule *retriever = configCommandFor(rules, device);
    const QString retrieved = retriever ? retriever->values["label"].text() : QString();
    for (const QString &label : QStringList{"config"} + commandsFor(rules, device).keys()) {
        StateItem item{label, Error(), label == u"config" ? retrieved : QString()};
        if (const auto state = rawStateOf(rules, device, label))
            item.content = *state;
        else
            item.content = state.error();
        subject.state.push_back(std::move(item));
    }
    return subject;
}

ReportedTest describe(const Rules &rules, const Rule &test)
{
    JsonObject lines;
    for (const QString &key :
         QStringList{"output", "within", "if_present", "match", "must_contain", "must_not_contain"}) {
        if (test.values[key].exists())
            lines[key.toStdString()] = test.values[key].toJson();
    }
    return {test.name, maskSecrets(test.values["description"].text().trimmed()), severityOf(test),
            maskSecrets((test.isLineTest() ? blockYaml(lines) : test.text).trimmed()), checksumOf(rules, test)};
}

QMap<QString, QString> checksumsOf(const Rules &rules)
{
    QStringList paths = mapped(rules.files, &RuleFile::path);
    for (const std::vector<Rule> &section : rules.sections) {
        for (const Rule &rule : section)
            paths << rule.textFile;
    }
    paths.removeAll(QString());
    QMap<QString, QString> checksums;
    const QDir project(QDir(rules.projectFolder).absolutePath());
    for (const QString &path : std::as_const(paths))
        checksums[project.relativeFilePath(QFileInfo(path).absoluteFilePath())] = sha256(rules.texts[path].toUtf8());
    return checksums;
}

/// A device without a platform is in no platform's selector, so nobody knows which tests it escaped.
void noteUnknownPlatforms(const Rules &rules, const Fleet &fleet, const Assignment &assignment, Report &report)
{
    QStringList unknown;
    for (ReportedDevice &device : report.devices) {
        if (!assignment.escaped.contains(device.name))
            continue;
        const auto config = linesOf(rules, *fleet.find(device.name), "config");
        if (config)
            unknown << device.name;
        else if (device.unreachable.isEmpty())
            device.unreachable = config.error().message;
    }
    if (!unknown.isEmpty())
        report.gaps << Tr::tr("The platform of %1 is not known, so tests for a platform were left out. Give it as "
                              "'platform' under 'devices', or in the data source.")
                           .arg(someOf(unknown));
}

/// Among all tests, some are for other networks. One that is asked for by name is meant to run.
void noteIdleTests(const Assignment &assignment, const Scope &scope, Report &report)
{
    QStringList idle = scope.tests;
    for (const Case &one : assignment.cases)
        idle.removeAll(one.test->name);
    if (!idle.isEmpty())
        report.gaps << Tr::tr("Asked for, but run on no device: %1.").arg(idle.join(", "));
}

QString stateChecksumOf(const Member &device)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    // The id is a position in the inventory, which moves when another device is added.
    JsonObject facts = device.facts.as_object();
    facts.erase("id");
    hash.addData(canonicalJson(facts));
    for (const auto &[label, output] : device.outputs.asKeyValueRange()) {
        hash.addData(label.toUtf8());
        if (output.text)
            hash.addData(*output.text);
    }
    return QString::fromLatin1(hash.result().toHex());
}

QString checksumOver(const std::vector<const Rule *> &parts)
{
    JsonArray meaning;
    for (const Rule *part : parts) {
        if (part)
            meaning.push_back(JsonArray{part->values.toJson(), json(part->text)});
    }
    return sha256(canonicalJson(meaning));
}

QString readingChecksumOf(const Rules &rules, const Member &device)
{
    std::vector<const Rule *> parts{rules.find(Section::Devices, device.name)};
    for (const Rule *command : commandsFor(rules, device))
        parts.push_back(command);
    for (const Rule &serializer : rules[Section::Serializers])
        parts.push_back(&serializer);
    return checksumOver(parts);
}

Report emptyReport(const Rules &rules, const Fleet &fleet, const Assignment &assignment, const RunOptions &options)
{
    Report report{.project = QDir(QDir(rules.projectFolder).absolutePath()).dirName(),
                  .source = fleet.source,
                  .scope = options.scope.label(),
                  .started = QDateTime::currentDateTimeUtc(),
                  .failOn = options.failOn,
                  .notes = fleet.notes + assignment.notes,
                  .ruleFiles = checksumsOf(rules)};
    const QSet<QString> wanted = setOf(options.scope.devices);
    for (const Member &device : fleet.devices) {
        if (!wanted.isEmpty() && !wanted.contains(device.name))
            continue;
        ReportedDevice &reported = report.devices.emplace_back(ReportedDevice{device.name,
                                                                              {},
                                                                              device.collected,
                                                                              device.unreachable,
                                                                              stateChecksumOf(device),
                                                                              readingChecksumOf(rules, device)});
        for (const QString &key : aspectKeys())
            reported.aspects[key] = device.aspect(key);
    }
    noteUnknownPlatforms(rules, fleet, assignment, report);
    noteIdleTests(assignment, options.scope, report);
    for (const Rule *test : assignment.tests)
        report.tests.push_back(describe(rules, *test));
    QStringList disabled;
    for (const Rule &test : rules[Section::Tests]) {
        if (!test.values["enabled"].boolean(true))
            disabled << test.name;
    }
    if (!disabled.isEmpty())
        report.notes << Tr::tr("Disabled tests: %1.").arg(disabled.join(", "));
    return report;
}

using Verdicts = std::vector<std::optional<RuleResult>>;

Result<> judgeLines(const Rules &rules, const Fleet &fleet, const std::vector<Case> &cases, Explain explain,
                    Verdicts &verdicts, const std::stop_token &stop)
{
    std::map<const Rule *, LineTest> tests;
    std::map<std::pair<const Member *, QString>, std::vector<size_t>> casesByOutput;
    for (size_t i = 0; i < cases.size(); ++i) {
        if (cases[i].test->isLineTest()) {
            const LineTest &test = tests.try_emplace(cases[i].test, *cases[i].test, rules, fleet).first->second;
            casesByOutput[{cases[i].device, test.label()}].push_back(i);
        }
    }
    for (const auto &[place, indexes] : casesByOutput) {
        if (stop.stop_requested())
            return cancelled();
        const auto lines = linesOf(rules, *place.first, place.second);
        for (const size_t i : indexes) {
            Evaluation evaluation = tests.at(cases[i].test).evaluate(lines);
            if (explain == Explain::Nothing || (explain == Explain::Failures && evaluation.status == Status::Passed))
                evaluation.steps.clear();
            verdicts[i] = verdictOf(cases[i], std::move(evaluation));
        }
    }
    return {};
}

Result<> judgeExpressions(const Rules &rules, const Fleet &fleet, const std::vector<Case> &cases,
                          const RunOptions &options, Verdicts &verdicts, const RunContext &context)
{
    std::vector<Expression> expressions;
    std::vector<EvaluationCase> batch;
    std::vector<size_t> positions;
    for (size_t i = 0; i < cases.size(); ++i) {
        if (cases[i].test->isLineTest())
            continue;
        if (i == 0 || cases[i].test != cases[i - 1].test)
            expressions.push_back(expressionOf(rules, *cases[i].test));
        batch.push_back({expressions.size() - 1, cases[i].device->name, cases[i].pair});
        positions.push_back(i);
    }
    if (batch.empty())
        return {};
    size_t count = 0;
    auto lastTold = Clock::now();
    const auto done = [&](size_t index, Evaluation evaluation) {
        verdicts[positions[index]] = verdictOf(cases[positions[index]], std::move(evaluation));
        if (++count, since(lastTold) > std::chrono::seconds(1)) {
            lastTold = Clock::now();
            context.report(event::PhaseBegan{Tr::tr("Evaluated %1 of %2").arg(count).arg(batch.size())});
        }
    };
    return expressionsOver(rules, fleet, options.limits)
        ->evaluate(expressions, batch, options.explain, done, context.stop);
}

/// Only a failure can be waived: of an error, nobody knows what would be accepted.
void applyWaivers(const Rules &rules, Report &report)
{
    QSet<QString> tests;
    for (const ReportedTest &test : report.tests)
        tests << test.name;
    QHash<std::pair<QString, QString>, size_t> inForce;
    for (const Rule &rule : rules[Section::Waivers]) {
        const ReportedWaiver waiver{rule.values["test"].text(), rule.values["devices"].texts(),
                                    maskSecrets(rule.values["reason"].text().simplified()),
                                    QDate::fromString(rule.values["until"].text(), Qt::ISODate)};
        if (!tests.contains(waiver.test))
            continue;
        if (report.hasExpired(waiver)) {
            report.notes << Tr::tr("The waiver of '%1' for %2 ended on %3.")
                                .arg(waiver.test, waiver.devices.join(", "), waiver.until.toString(Qt::ISODate));
        } else {
            for (const QString &device : waiver.devices)
                inForce[{waiver.test, device}] = report.waivers.size();
        }
        report.waivers.push_back(waiver);
    }
    for (RuleResult &verdict : report.results) {
        const auto found = inForce.constFind({verdict.test, verdict.device});
        if (verdict.status != Status::Failed || found == inForce.constEnd())
            continue;
        ReportedWaiver &waiver = report.waivers[*found];
        ++waiver.uses;
        verdict.status = Status::Waived;
        verdict.waiver = Tr::tr("Waived until %1: %2").arg(waiver.until.toString(Qt::ISODate), waiver.reason);
    }
}

/// Points into the rule's own file if its text has one.
void addProblem(Rules &rules, const Rule &rule, const SourceProblem &problem)
{
    const bool isInline = rule.textFile.isEmpty();
    const QString place = isInline ? Tr::tr("In line %1, column %2").arg(problem.line).arg(problem.column)
                                   : QString("%1:%2:%3").arg(rule.textFile).arg(problem.line).arg(problem.column);
    rules.problemsOf(rule).error(rule.values[isInline ? textKey(rule.section) : QString("file")].span(),
                                 place + ": " + problem.message);
}

std::vector<NameSet> nameSetsIn(const Rules &rules)
{
    std::vector<NameSet> sets;
    for (const Rule &set : rules[Section::NameSets])
        sets.push_back({set.name, set.text, set.values["global"].boolean()});
    return sets;
}

} // namespace

std::unique_ptr<Expressions> expressionsOver(const Rules &rules, const Fleet &fleet, const SandboxLimits &limits)
{
    std::vector<Subject> subjects;
    for (const Member &device : fleet.devices)
        subjects.push_back(subjectOf(rules, device));
    return std::make_unique<Expressions>(subjects, nameSetsIn(rules), limits);
}

Expression expressionOf(const Rules &rules, const Rule &test)
{
    Expression expression{test.text};
    for (const Rule *set : rules.nameSetsOf(test)) {
        if (!set->values["global"].boolean())
            expression.nameSets << set->name;
    }
    return expression;
}

RuleResult verdictOf(const Case &one, Evaluation evaluation)
{
    RuleResult verdict{one.test->name,
                       one.device->name,
                       one.pair,
                       severityOf(*one.test),
                       evaluation.status,
                       std::move(evaluation.message),
                       std::move(evaluation.steps)};
    if (verdict.status != Status::Failed || !verdict.message.isEmpty())
        return verdict;
    verdict.message = Tr::tr("The expression is false.");
    for (const ExplanationStep &step : verdict.steps) {
        if (const std::vector<DiffLine> lines = diffLines(step.diff); !lines.empty())
            verdict.message =
                (lines.size() == 1 ? Tr::tr("The two sides differ; %1") : Tr::tr("The two sides differ; first, %1"))
                    .arg(lines.front().text);
    }
    return verdict;
}

QString checksumOf(const Rules &rules, const Rule &test)
{
    std::vector<const Rule *> parts = test.isLineTest() ? std::vector<const Rule *>() : rules.nameSetsOf(test);
    parts.push_back(&test);
    for (const QString &name : test.values["selectors"].texts())
        parts.push_back(rules.find(Section::Selectors, name));
    return checksumOver(parts);
}

Result<> checkPrograms(Rules &rules, const std::stop_token &stop)
{
    Expressions expressions({}, nameSetsIn(rules));
    for (const Section section : {Section::Tests, Section::NameSets}) {
        for (const Rule &rule : rules[section]) {
            if (rule.textFile.isEmpty() && !rule.values[textKey(section)].exists())
                continue;
            const auto problem =
                LABGATE_GET(section == Section::Tests ? expressions.check(expressionOf(rules, rule), stop)
                                                      : expressions.check(NameSet{rule.name, rule.text}, stop));
            if (problem)
                addProblem(rules, rule, *problem);
        }
    }
    Evaluator evaluator;
    for (const Rule &rule : rules[Section::Serializers]) {
        const Result<> checked = evaluator.checkSerializer(serializerOf(rule), stop);
        if (!checked && checked.error().kind == ErrorKind::Cancelled)
            return checked;
        if (!checked)
            rules.problemsOf(rule).error(rule.values.span(), checked.error().message);
    }
    return {};
}

Result<Report> judge(const Rules &rules, const Fleet &fleet, const RunOptions &options, const RunContext &context)
{
    const auto start = Clock::now();
    const auto assignment = LABGATE_GET(assign(rules, fleet, options.scope));
    Report report = emptyReport(rules, fleet, assignment, options);
    Verdicts verdicts(assignment.cases.size());
    Result<> judged = judgeLines(rules, fleet, assignment.cases, options.explain, verdicts, context.stop);
    if (judged)
        judged = judgeExpressions(rules, fleet, assignment.cases, options, verdicts, context);
    if (!judged && judged.error().kind != ErrorKind::Cancelled)
        return judged.error();
    report.isCancelled = !judged;
    for (std::optional<RuleResult> &verdict : verdicts) {
        if (verdict)
            report.results.push_back(*std::move(verdict));
    }
    maskDeviceSecrets(report, rules, fleet);
    applyWaivers(rules, report);
    report.duration = since(start);
    return report;
}

Report brokenReport(const Rules &rules, const Error &error)
{
    Report report = emptyReport(rules, {}, {}, {});
    report.isCancelled = true;
    report.notes = {maskSecrets(error.message)};
    return report;
}

Audit audit(const Rules &rules, const AuditRequest &request, const RunContext &context)
{
    Audit made;
    auto fleet = request.gather();
    auto report = fleet ? judge(rules, *fleet, request.options, context) : fleet.error();
    if (fleet)
        made.fleet = *std::move(fleet);
    if (!report)
        made.failure = report.error();
    made.report = report ? *std::move(report) : brokenReport(rules, *made.failure);
    made.report.scope = request.options.scope.label();
    // A mistake in the request leaves no files, unless the last run's would stand there as this one's.
    const bool isMistake = made.failure && made.failure->kind == ErrorKind::Invalid;
    if (request.folder.isEmpty() || (isMistake && !QFile::exists(request.folder + "/report.json")))
        return made;
    const Report *earlier = !made.failure && request.earlier ? request.earlier(made.report) : nullptr;
    made.kept = writeFileSet(request.folder, reportFiles(made.report, earlier));
    if (const auto recorded = recordReport(rules.projectFolder, made.report); made.kept && !recorded)
        made.kept = recorded.error();
    return made;
}

Result<QStringList> prepareFor(const Rules &rules, Fleet &fleet, const std::optional<Scope> &scope)
{
    fleet.describe(rules);
    const auto assignment = LABGATE_GET(assign(rules, fleet, scope.value_or(Scope())));
    return scope ? devicesRead(rules, fleet, assignment) : fleet.names();
}

Result<> collect(const Rules &rules, Fleet &fleet, const std::optional<Scope> &scope, DeviceSet &devices,
                 const RunContext &context)
{
    const auto names = LABGATE_GET(prepareFor(rules, fleet, scope));
    devices.prepare(names, context);
    return poll(rules, fleet, names, readerOf(devices, context), context);
}

Result<Report> checkLab(const QString &projectFolder, Lab &lab, const RunContext &context)
{
    const auto rules = LABGATE_GET(loadRules(projectFolder));
    Fleet fleet = fleetOf(lab);
    LABGATE_TRY(collect(rules, fleet, Scope(), lab, context));
    return judge(rules, fleet, {}, context);
}

void maskDeviceSecrets(Report &report, const Rules &rules, const Fleet &fleet)
{
    QString rulesText;
    for (const ReportedTest &test : report.tests)
        rulesText += test.description + '\n' + test.definition + '\n';
    ConfigSecrets known(rulesText);
    for (const ReportedDevice &device : report.devices) {
        if (const Output config = outputOf(rules, *fleet.find(device.name), "config"); config.text)
            known.read(*config.text);
    }
    for (ReportedTest &test : report.tests) {
        test.description = known.masked(test.description);
        test.definition = known.masked(test.definition);
    }
    for (RuleResult &verdict : report.results) {
        verdict.message = known.masked(verdict.message);
        for (ExplanationStep &step : verdict.steps) {
            step.source = known.masked(step.source);
            step.value = known.masked(step.value);
        }
    }
}

} // namespace labgate::compliance
