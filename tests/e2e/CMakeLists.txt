add_library(labgate_clirig STATIC Project.cpp)
target_link_libraries(labgate_clirig PUBLIC labgate_testsupport)
target_compile_options(labgate_clirig PRIVATE -O0)
labgate_reuse_headers(labgate_clirig precompiled_test FALSE)
add_dependencies(labgate_clirig labgate labgate-labhost)

labgate_tests(LIBRARIES labgate_clirig)
