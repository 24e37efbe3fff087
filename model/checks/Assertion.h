#pragma once

#include "Observation.h"
#include "core/fields/Field.h"
#include "core/yaml/YamlNode.h"
#include "device/Device.h"

namespace labgate {

/// The `assertion` of an exec test: a OneOf.
Field assertionField();

/// Applies an assertion in normal form to an answer. An Error means that it could not be evaluated, or that it would
/// turn out as `expectsPass` wants only because of how it is written.
Result<Observation> evaluateAssertion(const YamlNode &assertion, const Reply &reply, bool expectsPass = true);

/// Whether the assertion, turning out as it did, would have done so on an empty answer too.
bool restsOnAbsence(const YamlNode &assertion, bool holds);

} // namespace labgate
