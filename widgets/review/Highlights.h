#pragma once

#include "review/report/Drawing.h"
#include "widgets/graph/GraphMarks.h"

namespace labgate {

GraphMarks graphMarksOf(const review::Highlights &highlights);

} // namespace labgate
