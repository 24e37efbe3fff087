labgate_library(compliance PUBLIC labgate_evaluate labgate_checks labgate_remote labgate_jobs PRIVATE labgate_http)

file(GLOB starters CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/compliance/*.*)
qt_add_resources(labgate_compliance starters PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${starters})
