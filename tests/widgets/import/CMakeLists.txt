labgate_tests(WINDOW QUICK LIBRARIES labgate_testbench)
