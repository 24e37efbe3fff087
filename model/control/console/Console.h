#pragma once

#include "checks/Suite.h"
#include "device/Device.h"

#include <QObject>

namespace labgate {

class CommandGrammar;
class LabController;
class NodeTerminal;

/// A line typed for a node, as it will be sent.
struct ConsoleCommand {
    QString text;
    /// Why it is not read-only; empty if it is.
    QString objection;
};

/// On a router, a line that starts with `show` or `clear` is one for vtysh.
ConsoleCommand consoleCommand(const QString &typed, const Node &node);

struct ConsoleAnswer {
    ConsoleCommand command;
    Reply reply;
    /// Null unless the output is a JSON object or list.
    std::shared_ptr<const Json> json;
    bool hasChangedLab = false;
};

/// Sends the user's own commands to nodes, and knows what they could be.
class Console : public QObject
{
    Q_OBJECT

public:
    explicit Console(LabController &controller, QObject *parent = nullptr);

    /// Boots the lab if needed. A command that is not read-only goes only to the lab.
    void send(const QString &node, const QString &typed, QObject *receiver,
              const std::function<void(const Result<ConsoleAnswer> &)> &done);

    /// Boots the lab if needed, and starts the terminal on the node. Real devices have none.
    void open(const QString &node, NodeTerminal &terminal, const std::function<void(const Result<> &)> &done);

    /// The lines that the typed one could become, a word further on.
    QStringList completions(const QString &node, const QString &typed) const;

private:
    void learnCommands();

    LabController &m_controller;
    std::shared_ptr<const CommandGrammar> m_grammar;
    /// FRR lists the commands of the daemons that run, which differ from lab to lab.
    std::weak_ptr<DeviceSet> m_learnedFrom;
};

} // namespace labgate
