add_subdirectory(labhost)
add_subdirectory(cli)
