#pragma once

#include "Commands.h"

namespace labgate::review {

enum class Direction { Change, Rollback };

/// What an operator types before pausing to look: one command, or several between which there is nothing to see.
struct Step {
    QString node;
    /// Empty for a firewall, whose whole ruleset is one step.
    ConfigCommands commands;
    /// What is sent, with its secrets.
    QString script;
    /// It is a long run of routes or networks, which are not looked at one by one.
    bool isBulk = false;

    /// Masked, on one line: "router bgp 65001 > neighbor 10.0.0.2 shutdown".
    QString title() const;
    /// False if it can alter what happens to a packet only by way of routes and interfaces.
    bool mayFilterTraffic() const;
    /// What it does may show only when a timer next runs out.
    bool touchesTimers() const;
    /// It adds or removes a BGP instance, or sets how one breaks ties.
    bool touchesTieBreak() const;
};

Result<std::vector<Step>> stepsOf(const DeviceChange &deviceChange, Direction direction);

} // namespace labgate::review
