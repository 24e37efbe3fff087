labgate_tests(LIBRARIES labgate_review labgate_engine labgate_clirig)

add_subdirectory(window)
