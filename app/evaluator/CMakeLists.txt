add_executable(labgate-evaluator main.cpp)
target_link_libraries(labgate-evaluator PRIVATE labgate_sandbox)
install(TARGETS labgate-evaluator DESTINATION ${LABGATE_PROGRAMS})
set_target_properties(labgate-evaluator labgate_sandbox labgate_wire PROPERTIES LABGATE_CONFINED ON)
