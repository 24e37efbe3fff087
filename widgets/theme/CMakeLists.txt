find_package(Qt6 6.4 REQUIRED COMPONENTS Svg)

labgate_library(theme MOC WIDGETS PUBLIC labgate_results Qt6::Widgets PRIVATE Qt6::Svg)
target_include_directories(labgate_theme PUBLIC ${PROJECT_SOURCE_DIR})

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(labgate_theme icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
