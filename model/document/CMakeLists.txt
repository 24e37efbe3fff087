labgate_library(document MOC PUBLIC labgate_topology labgate_results $<TARGET_NAME_IF_EXISTS:labgate_checks> Qt6::Gui)
