# Each library uses only those before it.
add_subdirectory(theme)
add_subdirectory(forms)
add_subdirectory(testbed)
