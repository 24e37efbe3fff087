#pragma once

#include "core/json/Json.h"

namespace labgate::state {

/// One kind of record that every platform's reader gives in the same words. docs/readers.md lists them.
struct Topic {
    QString name;
    QStringList fields;
    QStringList required;
    /// Records that agree in these are about one object. Without a value, no two are.
    std::optional<QStringList> identity;
    /// Every device has some, so an answer without any was not understood.
    bool isNeverEmpty = false;

    bool has(const QString &field) const { return fields.contains(field); }
    bool hasFamilies() const { return has("prefix"); }
    /// Its command names a prefix or a neighbour.
    bool needsOperand() const { return name == u"bgp_prefix" || name == u"bgp_advertised"; }
};

const std::vector<Topic> &topics();
/// Those that can be read without naming a prefix or a neighbour.
QStringList wholeTopicNames();
Result<const Topic *> topicNamed(const QString &name);

bool isField(const QString &name);
/// A list, or a count for each family.
bool gathersValues(const QString &field);

/// The full word for each short one that starts an interface's name, which is in lower case.
using InterfaceNames = QHash<QString, QString>;
/// "Gi0/1" gives "GigabitEthernet0/1".
QString fullInterfaceName(const QString &name, const InterfaceNames &names);

/// The device's text as a value of the field: null if it stands for none, and nothing if it is not understood.
std::optional<Json> fieldValue(const Topic &topic, const QString &field, const QString &text,
                               const InterfaceNames &names);

/// From "3d04h", "00:02:10", "1 year, 2 hours", "P1DT2H" and the like.
std::optional<qint64> durationSeconds(const QString &text);

} // namespace labgate::state
