pkg_check_modules(Vterm REQUIRED IMPORTED_TARGET vterm)
labgate_library(control MOC PUBLIC labgate_document labgate_checks PRIVATE PkgConfig::Vterm)

add_subdirectory(plan)
add_subdirectory(compliance)
add_subdirectory(review)
add_subdirectory(testbed)
