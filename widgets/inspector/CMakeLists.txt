labgate_library(inspector MOC WIDGETS PUBLIC labgate_checks_pane)
