labgate_library(topology PUBLIC labgate_device)
