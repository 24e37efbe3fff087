add_subdirectory(workbench)
add_subdirectory(editing)
