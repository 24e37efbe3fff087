add_test(NAME tst_installed COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/tst_installed.py)
set_tests_properties(tst_installed PROPERTIES ENVIRONMENT LABGATE_BUILD=${PROJECT_BINARY_DIR} TIMEOUT 900)
