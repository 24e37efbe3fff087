#include "Kinds.h"

#include "core/Tr.h"

#include <algorithm>

namespace labgate {
namespace {

template <typename Kind>
const Kind *findKind(const std::vector<Kind> &kinds, const QString &id, auto idOf)
{
    const auto found = std::ranges::find(kinds, id, idOf);
    return found == kinds.end() ? nullptr : &*found;
}

} // namespace

const Field *CheckKind::nodeField() const
{
    const bool hasOne =
        !fields.empty() && fields.front().type == FieldType::Node && fields.front().shape == FieldShape::One;
    return hasOne ? &fields.front() : nullptr;
}

std::vector<Field> CheckKind::allFields() const
{
    constexpr double day = 86400;
    const QStringList expectations =
        saysUpOrDown ? QStringList{"pass", "fail", "up", "down"} : QStringList{"pass", "fail"};
    std::vector<Field> own = fields;
    if (nodeField()) {
        own.front().shape = FieldShape::OneOrList;
        own.front().help += ' ' + Tr::tr("It may be several nodes, a pattern such as leaf*, or group:NAME.");
    }
    return std::vector{Field("name", FieldType::Text, Tr::tr("Name")).required()} + own +
           std::vector{
               Field("expect", FieldType::Choice, Tr::tr("Expect"),
                     Tr::tr("With 'fail', the test passes if the condition does not hold."))
                   .among(expectations)
                   .byDefault("pass"),
               Field("tags", FieldType::Name, Tr::tr("Tags"), Tr::tr("For selecting tests with --tag."))
                   .list()
                   .advanced(),
               Field("timeout_s", FieldType::Number, Tr::tr("Keep trying (s)"),
                     Tr::tr("Repeat until the test passes or this time is over."))
                   .within(0.001, day)
                   .advanced(),
               Field("retry_interval_s", FieldType::Number, Tr::tr("Try every (s)")).within(0.001, day).advanced(),
           };
}

JsonObject CheckKind::identity() const
{
    return isInvariant ? JsonObject{{"kind", "invariant"}, {"type", json(id)}} : JsonObject{{"kind", json(id)}};
}

const CheckKind *Kinds::check(const QString &id) const
{
    return findKind(checks, id, &CheckKind::id);
}

const FaultKind *Kinds::fault(const QString &id) const
{
    return findKind(faults, id, [](const FaultKind &kind) { return kind.field.key; });
}

const StepKind *Kinds::step(const QString &id) const
{
    return findKind(steps, id, &StepKind::id);
}

} // namespace labgate
