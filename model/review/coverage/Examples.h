#pragma once

#include <QStringList>

namespace labgate::review {

struct Clause;

/// A few texts that an entry of a list of AS paths or communities matches. There may be none.
QStringList examplesOf(const Clause &entry);

} // namespace labgate::review
