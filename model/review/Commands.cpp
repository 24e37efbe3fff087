#include "Commands.h"

#include "core/Masking.h"
#include "core/Tr.h"
#include "lab/FrrInstallation.h"
#include "lab/Lab.h"
#include "lab/LabHost.h"
#include "lab/LabNode.h"

#include <QRegularExpression>

#include <algorithm>

namespace labgate::review {
namespace {

/// One line after the lines that lead to its context.
using Command = QStringList;
using CommandList = QList<Command>;

struct Delta {
    CommandList removals;
    CommandList additions;

    bool isEmpty() const { return removals.isEmpty() && additions.isEmpty(); }
};

/// An empty block for each interface that loses all its settings. Without one, FRR 10's script removes the interface
/// itself, which FRR refuses.
QString emptiedInterfaces(const QString &running, const QString &wanted)
{
    static const QRegularExpression opening(R"(^interface .*\n)", QRegularExpression::MultilineOption);
    QString blocks;
    for (const auto &line : opening.globalMatch(running)) {
        if (!wanted.contains('\n' + line.captured()))
            blocks += line.captured() + "exit\n";
    }
    return blocks;
}

Result<Delta> reloadDelta(Lab &lab, const QString &node, const QString &running, const QString &wanted,
                          const RunContext &context)
{
    if (running == wanted)
        return Delta();
    const auto script = frrReloadScript();
    const auto from = lab.host().putFile(node + "/running.conf", running);
    const auto to = lab.host().putFile(node + "/wanted.conf", emptiedInterfaces(running, wanted) + wanted);
    const auto vtysh = lab.frr().folder().isEmpty() ? QString("/usr/bin/vtysh") : lab.frr().launcher("vtysh");
    LABGATE_TRY(vtysh);
    LABGATE_TRY(script);
    LABGATE_TRY(from);
    LABGATE_TRY(to);
    // Isolated, so that the user's Python settings play no part.
    const auto listing =
        lab.host().mustRun(node,
                           {"/usr/bin/python3", "-I", "-S", "-X", "utf8", *script, "--test", "--bindir",
                            vtysh->section('/', 0, -2), "--log-level", "error", "--input", *from, *to},
                           {}, context.stop);
    if (!listing)
        return Error{maskSecrets(listing.error().message), listing.error().kind}.withContext("frr-reload");
    Delta delta;
    CommandList *list = &delta.removals;
    for (const QString &line : QString::fromUtf8(*listing).split('\n', Qt::SkipEmptyParts)) {
        // FRR 10's script leaves each context again.
        if (line.trimmed() == u"exit")
            continue;
        if (line == u"Lines To Add")
            list = &delta.additions;
        else if (line.startsWith(' ') && !list->isEmpty())
            list->back() << line.trimmed();
        else if (line != u"Lines To Delete" && !line.startsWith("=="))
            *list << Command{line};
    }
    return delta;
}

/// Enters each context once for the commands that share it. `owners` gets the command of each line.
QString scriptOf(const CommandList &commands, std::vector<qsizetype> *owners = nullptr)
{
    QString script;
    QStringList open;
    for (qsizetype i = 0; i <= commands.size(); ++i) {
        const Command command = commands.value(i, {QString()});
        const auto write = [&](const QString &line) {
            script += QString(open.size(), ' ') + line + '\n';
            if (owners)
                owners->push_back(i);
        };
        // The last command was the line that opens this one's context.
        if (i > 0 && command.size() > commands[i - 1].size() &&
            command.first(commands[i - 1].size()) == commands[i - 1])
            open = commands[i - 1];
        while (open.size() >= command.size() || open != command.first(open.size())) {
            open.removeLast();
            write("exit");
        }
        while (open.size() < command.size() - 1) {
            write(command[open.size()]);
            open << command[open.size()];
        }
        if (i < commands.size())
            write(command.back());
    }
    return script;
}

/// Returns the positions of those that FRR refused.
Result<QSet<qsizetype>> send(LabNode &node, const CommandList &commands, const RunContext &context)
{
    static const QRegularExpression blame(R"(^\S+: command:(\d+): )", QRegularExpression::MultilineOption);
    QSet<qsizetype> refused;
    std::vector<qsizetype> owners;
    const QString script = scriptOf(commands, &owners);
    const auto loaded = commands.isEmpty() ? Result<>() : node.loadConfig({script, "command"}, context.stop);
    if (loaded)
        return refused;
    for (const auto &match : blame.globalMatch(loaded.error().message)) {
        if (const size_t line = match.captured(1).toULong() - 1; line < owners.size())
            refused << owners[line];
    }
    if (refused.isEmpty())
        return loaded.error();
    return refused;
}

/// FRR takes some removals only without their last words. Returns nothing if it takes no form of it.
Result<CommandList> shortened(LabNode &node, Command removal, const RunContext &context)
{
    while (removal.back().count(' ') > 1) {
        removal.back() = removal.back().section(' ', 0, -2);
        const auto refused = send(node, {removal}, context);
        LABGATE_TRY(refused);
        if (refused->isEmpty())
            return CommandList{removal};
    }
    return CommandList();
}

Result<> sendAndKeep(LabNode &node, const CommandList &commands, CommandList &accepted, const RunContext &context)
{
    const auto refused = send(node, commands, context);
    LABGATE_TRY(refused);
    for (qsizetype i = 0; i < commands.size(); ++i) {
        const auto taken = !refused->contains(i)                  ? CommandList{commands[i]}
                           : commands[i].back().startsWith("no ") ? shortened(node, commands[i], context)
                                                                  : CommandList();
        LABGATE_TRY(taken);
        accepted += *taken;
    }
    return {};
}

QString wholeRuleset(const QString &listing)
{
    return "flush ruleset\n" + listing;
}

} // namespace

Result<QString> rehearse(Lab &lab, const QString &name, Role role, const QString &wanted, const RunContext &context)
{
    if (role == Role::Firewall)
        return wholeRuleset(wanted);
    // A removal can take other lines with it, which the next pass puts back.
    constexpr int mostPasses = 3;
    LabNode &node = **lab.node(name);
    CommandList accepted;
    for (int pass = 0; pass < mostPasses; ++pass) {
        const auto running = readRunningConfig(node, role, context);
        LABGATE_TRY(running);
        const auto delta = reloadDelta(lab, name, *running, wanted, context);
        LABGATE_TRY(delta);
        CommandList taken;
        LABGATE_TRY(sendAndKeep(node, delta->removals, taken, context));
        LABGATE_TRY(sendAndKeep(node, delta->additions, taken, context));
        if (taken.isEmpty() || accepted.mid(std::max<qsizetype>(0, accepted.size() - taken.size())) == taken)
            break;
        accepted += taken;
    }
    return scriptOf(accepted);
}

Result<QString> remainingCommands(Lab &lab, const QString &node, Role role, const QString &running,
                                  const QString &wanted, const RunContext &context)
{
    if (role == Role::Firewall)
        return running == wanted ? QString() : wholeRuleset(wanted);
    const auto delta = reloadDelta(lab, node, running, wanted, context);
    LABGATE_TRY(delta);
    return scriptOf(delta->removals + delta->additions);
}

} // namespace labgate::review
