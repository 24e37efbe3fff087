#include "ConfigCommands.h"

#include "Pairing.h"

namespace labgate {

using namespace config;

namespace {

void addBraced(const ConfigNode &node, ConfigCommands &commands)
{
    const bool isBlock = node.kind == ConfigNode::Kind::Section;
    commands.push_back({{}, isBlock ? node.line + " {" : node.line});
    for (const ConfigNode &child : node.children)
        addBraced(child, commands);
    if (isBlock)
        commands.push_back({{}, "}"});
}

/// nft takes a script as one transaction, so no packet meets a table while it is being replaced.
ConfigCommands nftablesCommands(const ConfigTree &from, const ConfigTree &to)
{
    ConfigCommands commands;
    const ConfigNode old = rootOf(from);
    const ConfigNode fresh = rootOf(to);
    for (const Pairing &table : pairSettings(to.syntax, old, fresh)) {
        if (table.keepsLine() && holdSame(to.syntax, *table.from, *table.to))
            continue;
        if (table.from)
            commands.push_back({{}, "delete " + table.from->line});
        if (table.to)
            addBraced(*table.to, commands);
    }
    return commands;
}

} // namespace

ConfigCommands commandsBetween(const ConfigTree &from, const ConfigTree &to)
{
    switch (to.syntax) {
    case ConfigSyntax::Frr:
    case ConfigSyntax::Ios:
        return commandLineCommands(from, to);
    case ConfigSyntax::Junos:
        return junosCommands(from, to);
    case ConfigSyntax::RouterOs:
        return routerOsCommands(from, to);
    case ConfigSyntax::Nftables:
        break;
    }
    return nftablesCommands(from, to);
}

QString scriptOf(const ConfigCommands &commands, std::vector<size_t> *owners)
{
    QStringList script;
    QStringList open;
    for (size_t i = 0; i < commands.size(); ++i) {
        const ConfigCommand &command = commands[i];
        const auto write = [&](const QString &line) {
            script << QString(open.size(), ' ') + line;
            if (owners)
                owners->push_back(i);
        };
        while (open != command.context.mid(0, open.size())) {
            open.removeLast();
            write("exit");
        }
        while (open.size() < command.context.size()) {
            write(command.context[open.size()]);
            open << command.context[open.size()];
        }
        write(command.line);
        if (command.opens)
            open << command.line;
    }
    return script.join('\n');
}

} // namespace labgate
