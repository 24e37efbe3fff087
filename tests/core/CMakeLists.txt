labgate_tests(LIBRARIES labgate_core)
