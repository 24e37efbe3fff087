labgate_library(shell MOC WIDGETS PUBLIC labgate_importui labgate_inspector labgate_workspace)
target_link_libraries(labgate_shell PRIVATE labgate_planpage labgate_compliancepage labgate_reviewmode)

file(GLOB_RECURSE examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/examples/*)
list(FILTER examples EXCLUDE REGEX "/examples/[^/]+/(labs|\\.labgate/history)/")
qt_add_resources(labgate_shell examples PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${examples})
