#include "ChangeStep.h"

#include "core/Tr.h"
#include "device/ReadOnly.h"
#include "device/VtyshConfig.h"

#include <QRegularExpression>

namespace labgate {

bool ChangeStep::savesConfig() const
{
    return isOnlyASave(change);
}

bool ChangeStep::leavesNothing() const
{
    // Other things that can be cleared, such as a log or a config, are lost for good.
    static const QRegularExpression clear(
        R"(\A(vtysh -c ["']?)?clear (ip |ipv6 )?(bgp|ospf\w*|isis|eigrp|bfd|arp|neighbors?|route|counters|interfaces?|mac)\b[^;&|\n]*\s*\z)");
    return savesConfig() ||
           (change.kind == Change::Kind::Command && change.text.trimmed().section('\n', 0, 0).contains(clear));
}

ChangeStep stepFor(const QString &device, const Change &change, bool disconnects)
{
    const auto config = change.kind == Change::Kind::Command && change.questions.isEmpty()
                            ? configInVtyshCommand(change.text)
                            : std::nullopt;
    return {.device = device,
            .change = config ? Change{Change::Kind::Config, *config} : change,
            .disconnects = disconnects};
}

bool ChangeStep::operator==(const ChangeStep &other) const
{
    return device == other.device && change.kind == other.change.kind && change.text == other.change.text &&
           pause == other.pause;
}

QStringList stepLines(const ChangeSteps &steps, const QString &target)
{
    QStringList lines;
    for (const ChangeStep &step : steps) {
        if (step.isPause()) {
            lines << "! " + Tr::tr("wait %1").arg(formatDuration(step.pause));
            continue;
        }
        if (step.device != target)
            lines << "! " + Tr::tr("on %1").arg(step.device);
        if (step.change.kind == Change::Kind::Config)
            lines << "configure terminal" << step.change.lines() << "end";
        else
            lines << step.change.lines();
    }
    return lines;
}

Json stepsToJson(const ChangeSteps &steps)
{
    JsonArray list;
    for (const ChangeStep &step : steps) {
        list.push_back(JsonObject{{"device", json(step.device)},
                                  {"config", step.change.kind == Change::Kind::Config},
                                  {"text", json(step.change.text)},
                                  {"pause_ms", step.pause.count()},
                                  {"disconnects", step.disconnects}});
        if (!step.change.questions.isEmpty())
            list.back().as_object()["questions"] = json(step.change.questions);
    }
    return list;
}

ChangeSteps stepsFromJson(JsonView stored)
{
    ChangeSteps steps;
    for (const JsonView step : stored.items()) {
        steps.push_back({step["device"].text(),
                         {step["config"].isTrue() ? Change::Kind::Config : Change::Kind::Command, step["text"].text(),
                          step["questions"].texts(), step["questions"].exists()},
                         Milliseconds(step["pause_ms"].integer().value_or(0)),
                         step["disconnects"].isTrue()});
    }
    return steps;
}

} // namespace labgate
