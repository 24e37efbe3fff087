labgate_library(yaml MOC WIDGETS PUBLIC labgate_document labgate_theme)
