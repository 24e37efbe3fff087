#include "Steps.h"

#include "core/Tr.h"

namespace labgate {

QStringList ChangeStep::lines() const
{
    return change.text.split('\n', change.kind == Change::Kind::Config ? Qt::SkipEmptyParts : Qt::KeepEmptyParts);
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
            lines << "configure terminal" << step.lines() << "end";
        else
            lines << step.lines();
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
    }
    return list;
}

ChangeSteps stepsFromJson(JsonView stored)
{
    ChangeSteps steps;
    for (const JsonView step : stored.items()) {
        steps.push_back({step["device"].text(),
                         {step["config"].isTrue() ? Change::Kind::Config : Change::Kind::Command, step["text"].text()},
                         Milliseconds(step["pause_ms"].integer().value_or(0)),
                         step["disconnects"].isTrue()});
    }
    return steps;
}

} // namespace labgate
