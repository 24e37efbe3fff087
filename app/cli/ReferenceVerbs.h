#pragma once

#include "Verb.h"

namespace labgate::cli {

std::vector<Verb> allVerbs();

/// `schema`, `manual` and `complete`: what editors, `man` and shells need to know.
std::vector<Verb> referenceVerbs();

} // namespace labgate::cli
