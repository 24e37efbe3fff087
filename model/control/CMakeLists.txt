labgate_library(control MOC PUBLIC labgate_document labgate_checks)

add_subdirectory(plan)
add_subdirectory(compliance)
add_subdirectory(review)
add_subdirectory(testbed)
