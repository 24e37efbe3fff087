#include "Terminal.h"
#include "Verb.h"

#include "core/Tr.h"
#include "core/system/Files.h"
#include "evaluate/Expressions.h"

namespace labgate::cli {
namespace {

Result<std::vector<Subject>> readDevices(const QString &path)
{
    const auto text = readText(path);
    if (!text)
        return badInput(text.error().message);
    auto subjects = readSubjects(unixText(*text).toUtf8());
    if (!subjects)
        return badInput(path + ':' + subjects.error().message);
    return subjects;
}

Result<int> evaluate(const CommandLine &parser, Terminal &terminal)
{
    if (!parser.isSet("devices") || !parser.isSet("device"))
        return badInput(Tr::tr("Name the file with --devices and one of its devices with --device."));
    const auto subjects = LABGATE_GET(readDevices(parser.value("devices")));
    std::vector<NameSet> nameSets;
    for (const QString &path : parser.values("name-set")) {
        const auto source = readText(path);
        if (!source)
            return badInput(source.error().message);
        nameSets.push_back({path, *source, true});
    }

    Expressions expressions(subjects, nameSets);
    const auto evaluation = LABGATE_GET(expressions.evaluate(
        {parser.positionalArguments().value(0)}, parser.value("device"), std::nullopt, terminal.context().stop));
    terminal.print(outcomeName(evaluation.status));
    if (const QString explanation = explanationText(evaluation); !explanation.isEmpty())
        terminal.print(explanation);
    if (evaluation.status == Status::Rejected)
        return 2;
    return evaluation.status == Status::Passed ? 0 : 1;
}

} // namespace

std::vector<Verb> evalVerbs()
{
    return {{"compliance eval",
             "EXPRESSION",
             Tr::tr("Evaluate one expression on one device, and explain it."),
             {{"devices", Tr::tr("A JSON map from device name to device."), "FILE"},
              {"device", Tr::tr("The device to test."), "NAME"},
              {"name-set", Tr::tr("A Python file whose exports the expression may use; can be repeated."), "FILE"}},
             evaluate}};
}

} // namespace labgate::cli
