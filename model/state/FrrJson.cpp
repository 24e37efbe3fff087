#include "FrrJson.h"

#include "core/Tr.h"

namespace labgate {

Result<Json> parseFrrJson(const QByteArray &output)
{
    // FRR 10 puts a comma before the totals of an EVPN table, also when there is no route before them.
    const QByteArrayView strayComma = "{\n,";
    auto value = parseJson(output.startsWith(strayComma) ? '{' + output.sliced(strayComma.size()) : output);
    if (!value)
        return Error{Tr::tr("The output is not JSON.")};
    return value;
}

} // namespace labgate
