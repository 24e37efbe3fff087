#include "Verb.h"

#include "ComplianceVerbs.h"
#include "Terminal.h"
#include "TestbedVerbs.h"
#include "app/cli/plan/PlanFileVerbs.h"
#include "core/Diagnostic.h"
#include "core/Tr.h"
#include "core/Translation.h"
#include "core/Version.h"

#include <algorithm>
#include <cstdio>

namespace labgate::cli {
namespace {

QString overview(const std::vector<Verb> &verbs)
{
    QStringList lines{Tr::tr("Labgate proves a network change on real routing software before it is made."),
                      {},
                      Tr::tr("Usage: labgate VERB [options] [arguments]"),
                      {}};
    for (const Verb &verb : verbs)
        lines << "  " + QString(verb.name + ' ' + verb.arguments).leftJustified(28) + ' ' + verb.summary;
    lines << QString() << Tr::tr("'labgate VERB --help' lists a verb's options.")
          << Tr::tr("Exit codes: 0 passed; 1 failed or could not be observed; 2 bad usage or invalid input.");
    return lines.join('\n');
}

Error unknownVerb(const QString &word, const QString &next, const std::vector<Verb> &verbs)
{
    if (QStringList{"adapt", "validate-contrib"}.contains(word))
        return badInput(Tr::tr("Labgate does not have Cassian Gate's verb '%1'.").arg(word));
    QStringList names;
    QStringList inGroup;
    for (const Verb &verb : verbs) {
        names << verb.name.section(' ', 0, 0);
        if (names.back() == word)
            inGroup << verb.name.section(' ', 1);
    }
    if (!inGroup.isEmpty()) {
        return badInput(Tr::tr("'%1' is followed by one of: %2.").arg(word, inGroup.join(", ")) +
                        (next.isEmpty() ? QString() : didYouMean(next, inGroup)));
    }
    return badInput(Tr::tr("Unknown verb '%1'.").arg(word) + didYouMean(word, names) + ' ' +
                    Tr::tr("'labgate --help' lists them all."));
}

Result<int> runVerb(const Verb &verb, const QStringList &words, Terminal &terminal)
{
    const QStringList synopsis = verb.arguments.split(' ', Qt::SkipEmptyParts);
    const bool takesTheRest = verb.arguments.contains("...");
    const QString usage = Tr::tr("Usage: labgate %1 [options] %2").arg(verb.name, verb.arguments).trimmed();
    CommandLine parser(verb.options);
    if (takesTheRest)
        parser.setOptionsAfterPositionalArgumentsMode(QCommandLineParser::ParseAsPositionalArguments);
    if (!parser.parse(words))
        return badInput(parser.errorText() + parser.adviceOnUnknownOption());
    if (parser.isSet("help")) {
        terminal.print(usage + '\n' + verb.summary + "\n\n" + parser.optionTable());
        return 0;
    }
    const QStringList given = parser.positionalArguments();
    if (const QString next = synopsis.value(given.size(), "["); !next.startsWith('['))
        return badInput(Tr::tr("The argument %1 is missing.").arg(QString(next).remove("...")) + '\n' + usage);
    if (given.size() > synopsis.size() && !takesTheRest)
        return badInput(Tr::tr("The argument '%1' is one too many.").arg(given[synopsis.size()]) + '\n' + usage);
    terminal.configure(parser.optionNames());
    // The others print what they also write to files, which are never translated.
    const bool writesNothing =
        QStringList{"validate", "checks", "doctor", "status", "manual", "plan jobs"}.contains(verb.name);
    const Language language(writesNothing ? Language::OfUser : Language::OfFiles);
    return verb.run(parser, terminal);
}

Result<int> dispatch(const QStringList &words, Terminal &terminal)
{
    const std::vector<Verb> verbs = allVerbs();
    const QString first = words.value(1);
    if (first.isEmpty())
        return badInput(overview(verbs));
    if (first == u"--version" || first == u"--help" || first == u"-h" || first == u"help") {
        terminal.print(first == u"--version" ? "labgate " + version() : overview(verbs));
        return 0;
    }
    for (const Verb &verb : verbs) {
        // The parser skips its first word, which is the verb's last.
        if (const QStringList name = verb.name.split(' '); words.mid(1, name.size()) == name)
            return runVerb(verb, words.mid(name.size()), terminal);
    }
    return unknownVerb(first, words.value(2), verbs);
}

} // namespace

CommandLine::CommandLine(QList<QCommandLineOption> options) : m_options(std::move(options))
{
    m_options.append({{"h", "help"}, Tr::tr("Show this help.")});
    addOptions(m_options);
}

bool CommandLine::hasOption(const QString &name) const
{
    return std::ranges::any_of(m_options, [&](const QCommandLineOption &one) { return one.names().contains(name); });
}

QString CommandLine::optionTable() const
{
    constexpr int column = 28;
    QStringList lines{Tr::tr("Options:")};
    for (const QCommandLineOption &option : m_options) {
        QStringList names = option.names();
        for (QString &name : names)
            name.prepend(name.size() == 1 ? u"-" : u"--");
        if (!option.flags().testFlag(QCommandLineOption::HiddenFromHelp))
            lines << "  " + QString(names.join(", ") + ' ' + option.valueName()).leftJustified(column) + ' ' +
                         option.description();
    }
    return lines.join('\n');
}

QString CommandLine::adviceOnUnknownOption() const
{
    QStringList names;
    for (const QCommandLineOption &option : m_options)
        names << "--" + option.names().back();
    return didYouMean("--" + unknownOptionNames().value(0), names);
}

std::vector<Verb> allVerbs()
{
    std::vector<Verb> verbs;
    for (const auto group : {gateVerbs, fileVerbs, labVerbs, testbedVerbs, importVerbs, planRunVerbs, planFileVerbs,
                             complianceVerbs, evalVerbs, reviewVerbs, compareVerbs, stateVerbs, referenceVerbs})
        std::ranges::move(group(), std::back_inserter(verbs));
    return verbs;
}

int runCommandLine(const QStringList &words, Terminal &terminal)
{
    Result<int> exitCode;
    try {
        exitCode = dispatch(words, terminal);
    } catch (const std::bad_alloc &) {
        exitCode = Error{Tr::tr("There is not enough memory.")};
    }
    terminal.clearProgress();
    if (exitCode && *exitCode == 0 && std::ferror(stdout))
        exitCode = Error{Tr::tr("Not all of the output could be written. Is the disk full?")};
    if (exitCode)
        return *exitCode;
    terminal.complain(exitCode.error().message);
    return exitCode.error().kind == ErrorKind::Invalid ? 2 : 1;
}

} // namespace labgate::cli
