add_executable(labgate-workbench main.cpp)
target_link_libraries(labgate-workbench PRIVATE labgate_shell labgate_engine labgate_translations)
labgate_reuse_headers(labgate-workbench precompiled TRUE)
install(TARGETS labgate-workbench DESTINATION ${LABGATE_PROGRAMS})
