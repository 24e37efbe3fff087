#pragma once

#include "core/Lists.h"

#include <vector>

/// The `interfaces` file of ifupdown and ifupdown2, as it is written.
namespace labgate::ifupdown {

struct Option {
    int line = 0;
    QString key;
    QStringList values;
};

struct Stanza {
    QString name;
    QString method;
    std::vector<Option> options;
    /// It comes up at boot.
    bool isAuto = true;

    QString value(const QString &key) const
    {
        const Option *option = findBy(options, key, &Option::key);
        return option ? option->values.value(0) : QString();
    }
    /// Of all its lines with that key.
    QStringList values(const QString &key) const;
    /// A lab has no management network.
    bool isManagement() const;
    bool isUpAtBoot() const { return isAuto && value("link-down") != u"yes"; }
};

/// Lines that belong to no `iface` go to `unused`.
std::vector<Stanza> stanzasOf(const QString &text, QStringList &unused);

/// Whether readInterfaceDevices() has a use for the option, or knows it not to matter.
bool describesDevice(const QString &key);

} // namespace labgate::ifupdown
