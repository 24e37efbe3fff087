#pragma once

#include "core/fields/Field.h"

namespace labgate {

// The keys of each level of a plan, for reading and for forms. The three sections at the top and a scenario's
// `phases` are FieldType::Any; each of their entries is a mapping of the fields of its own level.

const std::vector<Field> &planFields();
const std::vector<Field> &planTestFields();
const std::vector<Field> &planGroupFields();
const std::vector<Field> &planScenarioFields();
/// `hold` is a Scalar: true, false or a message. `strategy` is a OneOf of two Records.
const std::vector<Field> &planPhaseFields();

} // namespace labgate
