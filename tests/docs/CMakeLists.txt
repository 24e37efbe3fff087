foreach(name tst_manual tst_catalogues)
    add_test(NAME ${name} COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/${name}.py)
    set_tests_properties(${name} PROPERTIES ENVIRONMENT LABGATE_BUILD=${PROJECT_BINARY_DIR} TIMEOUT 900)
endforeach()
