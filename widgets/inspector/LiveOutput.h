#pragma once

#include "core/yaml/YamlNode.h"
#include "results/ResultNode.h"
#include "widgets/theme/Listing.h"

namespace labgate {

/// What the command in a form prints on the lab, with what the assertion matches marked.
class LiveOutput : public theme::Listing
{
public:
    LiveOutput();

    void showAnswer(const Evidence &answer, const YamlNode &assertion);
};

} // namespace labgate
