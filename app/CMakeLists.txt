add_subdirectory(labhost)
add_subdirectory(evaluator)
add_subdirectory(cli)
add_subdirectory(workbench)
