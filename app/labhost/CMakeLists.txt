add_executable(labgate-labhost main.cpp)
target_link_libraries(labgate-labhost PRIVATE labgate_host)
install(TARGETS labgate-labhost DESTINATION ${LABGATE_PROGRAMS})
set_target_properties(labgate-labhost labgate_host labgate_hostprotocol PROPERTIES LABGATE_CONFINED ON)
