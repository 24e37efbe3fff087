labgate_library(testbedfile MOC PUBLIC labgate_control labgate_remote labgate_topology Qt6::Gui)
