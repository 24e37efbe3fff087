labgate_library(state PUBLIC labgate_core)
