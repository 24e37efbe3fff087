#pragma once

#include "Observation.h"
#include "core/fields/Field.h"
#include "core/yaml/YamlNode.h"
#include "device/Device.h"

#include <QStringList>

namespace labgate {

/// The `assertion` of an exec test: a OneOf.
Field assertionField();

/// Applies an assertion in normal form to an answer. An Error means that it could not be evaluated, or that it would
/// turn out as `expectsPass` wants only because of how it is written.
Result<Observation> evaluateAssertion(const YamlNode &assertion, const Reply &reply, bool expectsPass = true);

/// Whether the assertion, turning out as it did, would have done so on an empty answer too.
bool restsOnAbsence(const YamlNode &assertion, bool holds);

/// The names that a read-only command asks about and that its answer shows no trace of. Devices answer many a question
/// about a VNI, a list or a neighbour that does not exist with nothing, or with a heading alone.
QStringList unansweredOperands(const QString &command, const QByteArray &output);

/// Whether the answer is a BGP summary of a family, a VRF or an AS that has no neighbour.
bool listsNoNeighbor(const QString &command, const QByteArray &output);

} // namespace labgate
