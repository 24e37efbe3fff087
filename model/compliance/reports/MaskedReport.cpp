#include "MaskedReport.h"

#include "core/secrets/ConfigSecrets.h"

namespace labgate::compliance {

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
