labgate_tests(WIDGETS QUICK LIBRARIES labgate_forms labgate_engine)
get_property(tests DIRECTORY PROPERTY TESTS)
set_tests_properties(${tests} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen)
