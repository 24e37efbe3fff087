labgate_library(plan PUBLIC labgate_testbed)
