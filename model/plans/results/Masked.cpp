#include "Masked.h"

#include "core/Tr.h"
#include "core/secrets/Masking.h"
#include "core/secrets/Sealing.h"

namespace labgate {
namespace {

PlanTestResult maskedBy(PlanTestResult test, const auto &maskedText, const auto &maskedParsed)
{
    const auto mask = [&](std::initializer_list<QString *> texts) {
        for (QString *text : texts)
            *text = maskedText(*text);
    };
    mask({&test.title, &test.error, &test.traceback});
    for (PlanCheck &check : test.checks)
        mask({&check.message, &check.expected, &check.observed});
    for (CommandExecution &command : test.commands) {
        mask({&command.command, &command.output});
        command.parsed = maskedParsed(command.parsed);
    }
    for (MetadataSection &section : test.sections)
        mask({&section.heading, &section.content});
    for (auto &[device, reason] : test.notApplicableDevices)
        mask({&reason});
    return test;
}

} // namespace

QString briefly(JsonView value, const QString &key)
{
    constexpr int longest = 300;
    const Json shown = maskedData(value.value(), key.toUtf8());
    const QString text = value.exists() ? JsonView(shown).text() : QString();
    return text.size() > longest ? text.left(longest) + u'…' : text;
}

std::pair<QString, QString> contrasted(JsonView former, JsonView current, const QString &key)
{
    if (!former.value().is_string() || !current.value().is_string() || !(former.text() + current.text()).contains('\n'))
        return {briefly(former, key), briefly(current, key)};
    const auto linesOf = [&](JsonView side) {
        const Json shown = maskedData(side.value(), key.toUtf8());
        return JsonView(shown).text().split('\n');
    };
    const QStringList before = linesOf(former);
    const QStringList now = linesOf(current);
    if (before == now)
        return {Tr::tr("the text with its former secret"), Tr::tr("a text with another secret")};
    const qsizetype line = std::ranges::mismatch(before, now).in1 - before.begin();
    const auto shown = [&](const QStringList &lines) {
        const Json text = json(lines.value(line));
        return Tr::tr("'%1' in line %2").arg(briefly(text), QString::number(line + 1));
    };
    return {shown(before), shown(now)};
}

PlanTestResult masked(PlanTestResult test)
{
    for (SentLine &line : test.sent)
        line.text = maskSecrets(line.text);
    return maskedBy(
        std::move(test), [](const QString &text) { return maskSecrets(text); },
        [](const Json &data) { return maskedData(data); });
}

PlanTestResult masked(PlanTestResult test, const Sealer &sealer)
{
    const auto mask = [&](const auto &value) { return sealer.masked(value); };
    return maskedBy(std::move(test), mask, mask);
}

NotRestored masked(NotRestored left)
{
    const QStringList exact = left.commands;
    for (QString &command : left.commands)
        command = maskSecrets(command);
    left.reason = maskSecrets(left.reason);
    if (left.commands != exact)
        left.reason += '\n' + Tr::tr("Put the real value in place of each ******** before you paste.");
    return left;
}

Json notRestoredJson(const PlanResult &run)
{
    JsonArray list;
    for (const NotRestored &each : run.notRestored) {
        const NotRestored left = masked(each);
        list.push_back(JsonObject{{"device", json(left.device)},
                                  {"commands", json(left.commands)},
                                  {"reason", json(left.reason)},
                                  {"paste", json(left.prompt)}});
    }
    return list;
}

} // namespace labgate
