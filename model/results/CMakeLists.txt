labgate_library(results PUBLIC labgate_core)
