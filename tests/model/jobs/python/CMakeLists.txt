find_package(Qt6 REQUIRED COMPONENTS Network)

labgate_tests(LIBRARIES labgate_planrig)
foreach(test tst_python_jobs tst_python_processes)
    target_include_directories(${test} SYSTEM PRIVATE ${Qt6Network_INCLUDE_DIRS})
endforeach()
target_link_libraries(tst_python_verbs PRIVATE labgate_clirig labgate_devicerig)
