#pragma once

#include "Json.h"

namespace labgate {

/// What `convert` makes of each item.
JsonArray listOf(const auto &items, const auto &convert)
{
    JsonArray list;
    list.reserve(size_t(items.size()));
    for (const auto &item : items)
        list.push_back(convert(item));
    return list;
}

} // namespace labgate
