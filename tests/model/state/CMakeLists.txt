labgate_tests(QUICK LIBRARIES labgate_state)
