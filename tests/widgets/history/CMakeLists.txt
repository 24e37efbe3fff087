labgate_tests(WIDGETS QUICK LIBRARIES labgate_history)
