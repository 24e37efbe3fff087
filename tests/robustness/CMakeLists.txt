file(GLOB scripts CONFIGURE_DEPENDS tst_*.py)
foreach(script IN LISTS scripts)
    cmake_path(GET script STEM name)
    add_test(NAME ${name} COMMAND /usr/bin/python3 -B ${script})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900
        ENVIRONMENT "LABGATE_BUILD=${PROJECT_BINARY_DIR};LABGATE_SANITIZE=${LABGATE_SANITIZE}")
endforeach()

labgate_tests(LIBRARIES labgate_engine)
add_subdirectory(window)
