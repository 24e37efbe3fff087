#pragma once

#include "core/Result.h"

#include <QSet>

#include <map>
#include <mutex>
#include <stop_token>

namespace labgate {

class Lab;

/// A node's running config or ruleset as it was before its console was used, and as it is now.
struct ConfigDrift {
    QString node;
    QString before;
    QString now;
};

/// Tells from a node's state, and not from what was typed, whether a console has changed it. It is for one lab.
/// Calls block, and may come from several threads.
class NodeWatch
{
public:
    struct Finding {
        /// A config, an interface, a route of the user's, a rule, a queue, or a setting differs, or a daemon has gone.
        bool isChanged = false;
        /// One for each node that is followed and could be read, whether its config differs or not.
        std::vector<ConfigDrift> configs;
    };

    /// Remembers how the node is now, unless that is known already.
    Result<> follow(Lab &lab, const QString &node, const std::stop_token &stop);
    /// From now on this config counts as the node's own.
    void accept(const QString &node, const QString &config);
    Finding look(Lab &lab, const std::stop_token &stop);
    /// False for what a look saw before accept() was called.
    bool isCurrent(const ConfigDrift &drift);

    static Result<QString> readConfig(Lab &lab, const QString &node, const std::stop_token &stop);

private:
    struct State {
        QString config;
        QString kernel;
        QSet<QString> daemons;
    };

    static Result<State> read(Lab &lab, const QString &node, const std::stop_token &stop);

    std::mutex m_mutex;
    std::map<QString, State> m_first;
};

} // namespace labgate
