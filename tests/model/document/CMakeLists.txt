# Qt Gui rules out the precompiled headers of the other model tests.
labgate_tests(WIDGETS QUICK LIBRARIES labgate_document labgate_engine Qt6::Widgets)
