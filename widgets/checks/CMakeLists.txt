labgate_library(checks_pane MOC WIDGETS PUBLIC labgate_control labgate_forms)
