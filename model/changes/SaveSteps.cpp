#include "SaveSteps.h"

#include "Transaction.h"
#include "device/SaveCommand.h"

namespace labgate {

Result<ChangeSteps> withSavesApart(const ChangeSteps &steps, ChangeNetwork &network)
{
    ChangeSteps apart;
    for (const ChangeStep &step : steps) {
        apart.push_back(step);
        if (!step.isConfig() || !network.isReal(step.device))
            continue;
        QStringList lines = step.change.lines();
        const auto saves =
            lines.removeIf([](const QString &line) { return isOnlyASave({Change::Kind::Command, line}); });
        const auto save = saves > 0 ? saveStepFor(network, step.device) : std::optional<ChangeStep>();
        LABGATE_TRY(save);
        if (!*save)
            continue;
        apart.back().change.text = lines.join('\n');
        if (lines.isEmpty())
            apart.pop_back();
        apart.push_back(**save);
    }
    return apart;
}

} // namespace labgate
