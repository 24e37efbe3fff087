labgate_library(checks PUBLIC labgate_lab)

add_subdirectory(kinds)
