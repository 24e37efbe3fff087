#pragma once

#include "Observation.h"
#include "core/Field.h"
#include "core/YamlNode.h"
#include "device/Device.h"

namespace labgate {

/// The `assertion` of an exec test: a OneOf.
Field assertionField();

/// Applies an assertion in normal form to an answer. An Error means that it could not be evaluated.
Result<Observation> evaluateAssertion(const YamlNode &assertion, const Reply &reply);

} // namespace labgate
