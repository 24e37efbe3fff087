labgate_library(document MOC PUBLIC labgate_checks Qt6::Gui)
