labgate_tests(QUICK LIBRARIES labgate_topology)
