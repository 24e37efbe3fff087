labgate_library(testbedfile MOC PUBLIC labgate_testbed labgate_topology Qt6::Gui)
