#pragma once

#include "Confinement.h"
#include "Wire.h"

#include <span>

/// The embedded CPython, which starts at the first call.
namespace labgate::sandbox::python {

/// Adds the user's folders of modules to the system's, and returns all that Python must see.
std::vector<VisibleFolder> useFolders(std::span<const std::string> moduleFolders);

/// The bytes that the inventory's offsets refer to.
void useInventory(std::string_view bytes);

/// Calls a function of one of the modules in python/. An exception becomes a Problem.
Json call(const char *module, const char *function, const JsonArray &arguments = {});

/// fork(), keeping the interpreter usable in both processes.
int fork();

} // namespace labgate::sandbox::python
