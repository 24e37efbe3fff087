#include "BuiltInKinds.h"
#include "checks/Kinds.h"
#include "checks/scenarios/ScenarioRun.h"
#include "core/Tr.h"
#include "core/system/Files.h"
#include "lab/probes/Capture.h"

namespace labgate {
namespace {

Field targetField()
{
    return Field("target", FieldType::Record, Tr::tr("Where"), Tr::tr("An interface, or a link."))
        .of(interfaceTargetFields() + linkTargetFields());
}

Field describeStart(const YamlNode &, const Kinds &)
{
    return Field("pcap_start", FieldType::Record)
        .of({targetField().required(), Field("label", FieldType::Text, Tr::tr("Label")),
             Field("filter", FieldType::Text, Tr::tr("Filter"), Tr::tr("In tcpdump's syntax, such as: tcp port 179")),
             Field("max_seconds", FieldType::Integer, Tr::tr("At most (s)")).within(1, 86400).advanced(),
             Field("max_kb", FieldType::Integer, Tr::tr("At most (KB)")).within(1, 1024 * 1024).advanced(),
             Field("snaplen", FieldType::Integer, Tr::tr("Bytes of each packet"))
                 .within(1, CaptureOptions().snapLength)
                 .advanced(),
             Field("mode", FieldType::Choice).among({"interface"}).ignored()});
}

void validateStart(const YamlNode &values, const Validation &validation)
{
    if (const auto ports = targetPorts(values["target"], validation.topology); !ports)
        validation.problems.error(values["target"].span(), ports.error().message);
    if (const auto filter = checkCaptureFilter(values["filter"].text()); !filter)
        validation.problems.error(values["filter"].span(), filter.error().message);
}

Result<> startCapture(const YamlNode &values, ScenarioRun &run)
{
    if (run.finishCapture)
        return Error{Tr::tr("Another capture is still running.")};
    const auto lab = LABGATE_GET(run.lab());
    const auto ports = LABGATE_GET(targetPorts(values["target"], run.target().topology));
    // Either end of a link sees both directions.
    const Port &port = *ports.front();
    CaptureOptions options{.filter = values["filter"].text(), .maxSeconds = int(values["max_seconds"].integer())};
    options.snapLength = int(values["snaplen"].integer(options.snapLength));
    options.maxBytes = values["max_kb"].integer(options.maxBytes / 1024) * 1024;
    auto started = LABGATE_GET(Capture::start(*lab, port, options));

    const QString label = values["label"].exists() ? values["label"].text() : port.endpoint();
    const QString stem = QString("artifacts/pcap/%1_%2/%3_%4")
                             .arg(QString::number(run.scenario().index + 1), safeFileName(run.scenario().id),
                                  QString::number(run.stepNumber()), safeFileName(label));
    run.finishCapture = [&run, capture = std::shared_ptr(std::move(started)), stem, options,
                         endpoint = port.endpoint()] {
        const CapturedPackets captured = capture->finish();
        JsonObject meta{{"schema_version", "1"},       {"path", json(stem + ".pcap")},
                        {"target", json(endpoint)},    {"filter", json(options.filter)},
                        {"packets", captured.packets}, {"truncated", captured.truncated}};
        run.artifacts()[stem + ".pcap"] = captured.file;
        run.artifacts()[stem + ".meta.json"] = canonicalJson(meta);
        return meta;
    };
    return {};
}

/// A capture never decides a verdict: one that cannot be made is a step that did not run.
Result<> skip(ResultNode &result, const QString &reason)
{
    result.outcome = Outcome::NotRun;
    result.message = reason;
    return {};
}

Result<> runStart(const YamlNode &values, ScenarioRun &run, ResultNode &result)
{
    const auto started = startCapture(values, run);
    return started ? started : skip(result, started.error().message);
}

Result<> runStop(const YamlNode &, ScenarioRun &run, ResultNode &result)
{
    if (!run.finishCapture)
        return skip(result, Tr::tr("No capture is running."));
    const Json meta = std::exchange(run.finishCapture, {})();
    result.observed = Tr::tr("%1 packets in %2").arg(JsonView(meta)["packets"].text(), JsonView(meta)["path"].text());
    result.details["meta"] = meta;
    return {};
}

} // namespace

std::vector<StepKind> captureSteps()
{
    return {{.id = "pcap_start",
             .title = Tr::tr("Start a capture"),
             .needsLab = true,
             .describe = describeStart,
             .validate = validateStart,
             .run = runStart},
            {.id = "pcap_stop",
             .title = Tr::tr("Stop the capture"),
             .needsLab = true,
             .describe = [](const YamlNode &, const Kinds &) -> Field {
                 return Field("pcap_stop", FieldType::Record).of({targetField().ignored()});
             },
             .run = runStop}};
}

} // namespace labgate
