add_subdirectory(sandbox)

labgate_library(evaluate PUBLIC labgate_results labgate_config PRIVATE labgate_wire)
add_dependencies(labgate_evaluate labgate-evaluator)
