add_subdirectory(workbench)
