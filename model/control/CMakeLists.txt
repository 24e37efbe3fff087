labgate_library(control MOC PUBLIC labgate_document labgate_checks)

add_subdirectory(planning)
add_subdirectory(complying)
