labgate_tests(WIDGETS LIBRARIES labgate_control labgate_engine Qt6::Widgets)
