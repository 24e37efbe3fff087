labgate_library(importui MOC WIDGETS PUBLIC labgate_workspace PRIVATE labgate_import)
