#include "Verb.h"

#include "Terminal.h"
#include "core/Diagnostic.h"
#include "core/Tr.h"
#include "core/Version.h"
#include "engine/AllKinds.h"

namespace labgate::cli {
namespace {

Result<int> printSchema(const CommandLine &parser, Terminal &terminal)
{
    const QString kind = parser.positionalArguments().front().toLower();
    if (!schemaKinds().contains(kind))
        return badInput(Tr::tr("KIND must be one of: %1.").arg(schemaKinds().join(", ")) +
                        didYouMean(kind, schemaKinds()));
    terminal.printData(canonicalJson(fileSchema(kind)));
    return 0;
}

QStringList spellingsOf(const QCommandLineOption &option)
{
    return mapped(option.names(), [](const QString &name) { return QString(name.size() == 1 ? 1 : 2, '-') + name; });
}

QString roff(QString text)
{
    return "\\&" + text.replace('\\', "\\e").replace('-', "\\-");
}

Result<int> printManual(const CommandLine &, Terminal &terminal)
{
    QStringList lines{".TH LABGATE 1 \"\" \"Labgate " + version() + '"',
                      ".nh",
                      ".ad l",
                      ".SH NAME",
                      "labgate \\- " + Tr::tr("prove a network change before making it"),
                      ".SH SYNOPSIS",
                      ".B labgate",
                      Tr::tr("VERB [options] [arguments]"),
                      ".SH VERBS"};
    for (const Verb &verb : allVerbs()) {
        lines << ".SS " + roff(verb.name + ' ' + verb.arguments).trimmed() << roff(verb.summary);
        for (const QCommandLineOption &option : verb.options) {
            lines << ".TP" << ".B " + roff(spellingsOf(option).join(", ") + ' ' + option.valueName()).trimmed()
                  << roff(option.description());
        }
    }
    lines << ".SH EXIT STATUS"
          << Tr::tr("Exit codes: 0 passed; 1 failed or could not be observed; 2 bad usage or invalid input.")
          << ".SH SEE ALSO" << ".BR labgate\\-workbench (1)" << ".PP"
          << Tr::tr("The manual is in share/doc/labgate below the installation's prefix.");
    terminal.printData(lines.join('\n').toUtf8() + '\n');
    return 0;
}

/// Prints nothing where a file's name is next, so that the shell offers those.
Result<int> complete(const CommandLine &parser, Terminal &terminal)
{
    QStringList typed = parser.positionalArguments();
    const QString begun = typed.isEmpty() ? QString() : typed.takeLast();
    QStringList offers;
    for (const Verb &verb : allVerbs()) {
        const QStringList name = verb.name.split(' ');
        if (typed.size() < name.size() && name.first(typed.size()) == typed)
            offers << name[typed.size()];
        if (typed.mid(0, name.size()) != name || !begun.startsWith('-'))
            continue;
        offers << "--help";
        for (const QCommandLineOption &option : verb.options)
            offers << spellingsOf(option).last();
    }
    if (typed == QStringList{"schema"})
        offers += schemaKinds();
    if (typed.endsWith("-m") || typed.endsWith("--mode"))
        offers = QStringList{"learning", "testing"};
    offers.removeDuplicates();
    offers.sort();
    for (const QString &offer : offers) {
        if (offer.startsWith(begun))
            terminal.print(offer);
    }
    return 0;
}

} // namespace

std::vector<Verb> referenceVerbs()
{
    return {
        {"schema", "KIND", Tr::tr("Print the JSON Schema of a kind of file, for editors."), {}, printSchema},
        {"manual", {}, Tr::tr("Print this program's man page."), {}, printManual},
        {"complete", "[WORD...]", Tr::tr("List the ways to finish the last word, for shells."), {}, complete},
    };
}

} // namespace labgate::cli
