labgate_library(evaluate PUBLIC labgate_core)
