add_subdirectory(workbench)
add_subdirectory(editing)
add_subdirectory(plans)
