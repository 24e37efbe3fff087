#include "Serializer.h"

namespace labgate {

QStringList serializerMethodNames()
{
    return {"JSON", "YAML", "XML", "TEXTFSM", "TTP", "ROUTEROS", "INDENTED", "TEXT"};
}

std::optional<Serializer::Method> serializerMethod(const QString &name)
{
    const qsizetype index = serializerMethodNames().indexOf(name.toUpper());
    return index < 0 ? std::nullopt : std::optional(Serializer::Method(index));
}

} // namespace labgate
