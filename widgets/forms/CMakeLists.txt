labgate_library(forms MOC WIDGETS PUBLIC labgate_theme PRIVATE labgate_checks)
