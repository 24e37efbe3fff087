#include "SpeedOption.h"

#include "core/FieldReader.h"
#include "core/Tr.h"
#include "lab/Lab.h"

namespace labgate::cli {

QCommandLineOption speedOption()
{
    return {"speed", Tr::tr("Fast-forward the lab: run its routers' clocks up to N times as fast."), "N"};
}

Result<int> speedOf(const QCommandLineParser &parser)
{
    if (!parser.optionNames().contains("speed"))
        return 1;
    const auto speed =
        readScalar(parser.value("speed"), Field({}, FieldType::Integer).within(1, LabClock::highestSpeed), {});
    if (!speed)
        return badUsage("--speed: " + speed.error().message);
    return speed->toInt();
}

Result<> checkSpeedOn(Lab *lab, const QCommandLineParser &parser)
{
    const auto speed = speedOf(parser);
    LABGATE_TRY(speed);
    if (!lab && *speed > 1)
        return badUsage(Tr::tr("--speed needs a lab. Real devices run in real time."));
    if (lab && parser.optionNames().contains("speed") && *speed != lab->clock().speed()) {
        return badUsage(
            Tr::tr("The lab '%1' is up at speed %2. To change that: labgate up FILE --reconfigure --speed %3")
                .arg(lab->topology().name, QString::number(lab->clock().speed()), QString::number(*speed)));
    }
    return {};
}

} // namespace labgate::cli
