labgate_tests(WIDGETS QUICK LIBRARIES labgate_yaml labgate_engine)
