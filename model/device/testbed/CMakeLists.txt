labgate_library(testbed PUBLIC labgate_device)

file(GLOB profiles CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/profiles/*.yaml)
qt_add_resources(labgate_testbed profiles PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${profiles})
