labgate_tests(LIBRARIES labgate_clirig)
# These load every core.
set_tests_properties(tst_corpus tst_fast_forward tst_settling PROPERTIES RUN_SERIAL ON)
