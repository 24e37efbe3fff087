labgate_tests(WIDGETS QUICK LIBRARIES labgate_graph labgate_engine)
