#include "SpeedOption.h"

#include "Terminal.h"
#include "core/Tr.h"
#include "core/fields/FieldReader.h"
#include "lab/Lab.h"

namespace labgate::cli {

QCommandLineOption speedOption()
{
    return {"speed", Tr::tr("Run the lab up to N times as fast throughout, in a scenario's waits too. 1 is real time."),
            "N"};
}

Result<int> speedOf(const CommandLine &parser)
{
    if (!parser.optionNames().contains("speed"))
        return LabClock::defaultSpeed;
    const auto speed =
        readScalar(parser.value("speed"), Field({}, FieldType::Integer).within(1, LabClock::highestSpeed), {});
    if (!speed)
        return badInput("--speed: " + speed.error().message);
    return speed->toInt();
}

Result<> checkSpeedOn(Lab *lab, const CommandLine &parser)
{
    const auto speed = LABGATE_GET(speedOf(parser));
    if (!lab && speed > 1)
        return badInput(Tr::tr("--speed needs a lab. Real devices run in real time."));
    if (!lab || speed == LabClock::defaultSpeed || speed == lab->clock().chosenSpeed())
        return {};
    const int running = lab->clock().chosenSpeed();
    const QString state = running == LabClock::defaultSpeed
                              ? Tr::tr("The lab '%1' is up at the default speed.").arg(lab->topology().name)
                              : Tr::tr("The lab '%1' is up at speed %2.").arg(lab->topology().name).arg(running);
    return badInput(state + ' ' + Tr::tr("To change that: labgate up FILE --reconfigure --speed %1").arg(speed));
}

void sayIfInRealTime(Lab &lab, Terminal &terminal)
{
    if (!lab.clock().fallbackReason().isEmpty())
        terminal.complain(lab.clock().statement());
}

} // namespace labgate::cli
