find_package(Qt6 6.4 REQUIRED COMPONENTS Svg)
pkg_check_modules(Graphviz REQUIRED IMPORTED_TARGET libgvc)

labgate_library(graph MOC WIDGETS PUBLIC labgate_document labgate_theme PRIVATE PkgConfig::Graphviz Qt6::Svg)
