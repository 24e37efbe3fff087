#pragma once

#include "widgets/forms/Form.h"

namespace labgate {

class Console;
class TopologyDocument;

/// Completes interfaces, endpoints, addresses, prefixes and AS numbers from the document, and commands from the lab.
Form::Suggester suggesterFor(const TopologyDocument &document, const Console &console);

} // namespace labgate
