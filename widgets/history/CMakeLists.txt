labgate_library(history MOC WIDGETS PUBLIC labgate_results labgate_theme)
