#pragma once

#include "Jq.h"

#include <pybind11/pytypes.h>

/// Python's values to and from JSON, jq and text.
namespace labgate::sandbox::python {

pybind11::object fromText(std::string_view text);
pybind11::object fromJson(const Json &value);
pybind11::object fromJq(const JqValue &value, int depth = 0);

/// Throws unless the text is one YAML document without tags or anchors. `scalars[text]` gives an unquoted scalar's
/// value.
pybind11::object fromPlainYaml(std::string_view text, pybind11::handle scalars);

/// What JSON has no form for becomes text.
Json asJson(pybind11::handle value, int depth = 0);

/// What JSON has no form for is a TypeError. Adds the number of values to `count`.
JqValue asJq(pybind11::handle value, size_t &count, int depth = 0);

/// repr(), cut at about `limit` bytes without looking at the rest.
std::string show(pybind11::handle value, size_t limit);

} // namespace labgate::sandbox::python
