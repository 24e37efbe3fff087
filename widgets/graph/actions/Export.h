#pragma once

#include "widgets/graph/Marks.h"

namespace labgate::graph {

enum class PictureFormat { Svg, Png };

/// The whole scene, whatever is in view.
Result<> exportPicture(Scene scene, const Marks &marks, PictureFormat format, const QString &path);

} // namespace labgate::graph
