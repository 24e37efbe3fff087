labgate_library(state PUBLIC labgate_device)

file(GLOB readers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/readers/*.yaml)
qt_add_resources(labgate_state readers PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${readers})
