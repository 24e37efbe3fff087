# Each library uses only those before it.
add_subdirectory(theme)
add_subdirectory(graph)
add_subdirectory(yaml)
add_subdirectory(history)
add_subdirectory(forms)
add_subdirectory(testbed)
