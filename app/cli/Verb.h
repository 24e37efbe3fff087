#pragma once

#include "core/Result.h"

#include <QCommandLineParser>

#include <functional>
#include <vector>

namespace labgate::cli {

class Terminal;

/// The words that follow a verb.
class CommandLine : public QCommandLineParser
{
public:
    /// It has `--help` besides these options.
    explicit CommandLine(QList<QCommandLineOption> options);

    bool hasOption(const QString &name) const;
    /// One line for each option.
    QString optionTable() const;
    /// " Did you mean ...?" for the first option that the verb lacks, if one of its own is close.
    QString adviceOnUnknownOption() const;

private:
    QList<QCommandLineOption> m_options;
};

/// One thing that the command line can do.
struct Verb {
    /// One word, or two for a group: "plan execute".
    QString name;
    /// "LAB NODE [COMMAND...]": brackets mark what is optional, and "..." takes every word that follows as it is.
    QString arguments;
    QString summary;
    QList<QCommandLineOption> options;
    /// Returns the exit code. An Error exits with 2 if the input was invalid, and otherwise with 1.
    std::function<Result<int>(const CommandLine &, Terminal &)> run;
};

std::vector<Verb> gateVerbs();
std::vector<Verb> labVerbs();
std::vector<Verb> fileVerbs();
std::vector<Verb> importVerbs();
std::vector<Verb> evalVerbs();
std::vector<Verb> reviewVerbs();
std::vector<Verb> compareVerbs();
std::vector<Verb> stateVerbs();

int runCommandLine(const QStringList &words, Terminal &terminal);

std::vector<Verb> allVerbs();

/// `schema`, `manual` and `complete`: what editors, `man` and shells need to know.
std::vector<Verb> referenceVerbs();

} // namespace labgate::cli
