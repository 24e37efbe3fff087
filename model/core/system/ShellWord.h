#pragma once

#include <QString>

namespace labgate {

/// Quoted, so that a Unix shell takes it as one word and expands nothing in it.
inline QString shellWord(QString word)
{
    return '\'' + word.replace('\'', R"('\'')") + '\'';
}

} // namespace labgate
