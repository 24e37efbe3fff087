labgate_library(device PUBLIC labgate_results)
