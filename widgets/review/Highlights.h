#pragma once

#include "review/Drawing.h"
#include "widgets/graph/GraphMarks.h"

namespace labgate {

GraphMarks graphMarksOf(const review::Highlights &highlights);

} // namespace labgate
