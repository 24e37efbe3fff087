labgate_tests(WIDGETS QUICK LIBRARIES labgate_control labgate_engine Qt6::Widgets)
