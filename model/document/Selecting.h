#pragma once

#include "TopologyDocument.h"

namespace labgate {

/// The node, link, test, scenario or step whose text holds the offset.
DocumentSelection selectionAt(const GateFile &file, int offset);

/// Where the selected things are written.
std::vector<SourceSpan> spansOf(const GateFile &file, const DocumentSelection &selection);

/// Without what the file does not have. Things with errors stay, as long as they are written.
DocumentSelection confinedTo(const GateFile &file, DocumentSelection selection);

/// Where these links are after an edit, as far as they still exist.
QList<size_t> followLinks(const GateFile &before, const GateFile &after, const QList<size_t> &links);

} // namespace labgate
