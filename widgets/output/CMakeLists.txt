labgate_library(output MOC WIDGETS PUBLIC labgate_control labgate_forms PRIVATE labgate_history)
