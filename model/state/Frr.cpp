#include "Frr.h"

#include "core/Tr.h"

namespace labgate::state::frr {

Result<Json> parseAnswer(const QByteArray &output)
{
    // FRR 10 puts a comma before the totals of an EVPN table, also when there is no route before them.
    const QByteArrayView strayComma = "{\n,";
    auto value = parseJson(output.startsWith(strayComma) ? '{' + output.sliced(strayComma.size()) : output);
    if (!value)
        return Error{Tr::tr("The output is not JSON.")};
    return value;
}

Absence absenceIn(const QString &refusal)
{
    static const QRegularExpression noInstance("instance not found|not enabled|No BGP process");
    return refusal.contains("is not running") ? Absence::Daemon
           : refusal.contains(noInstance)     ? Absence::Instance
                                              : Absence::None;
}

} // namespace labgate::state::frr
