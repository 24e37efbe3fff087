find_package(Qt6 REQUIRED COMPONENTS Network)

labgate_tests(LIBRARIES labgate_planrig)
target_include_directories(tst_python_jobs SYSTEM PRIVATE ${Qt6Network_INCLUDE_DIRS})
target_link_libraries(tst_python_verbs PRIVATE labgate_clirig labgate_devicerig)
