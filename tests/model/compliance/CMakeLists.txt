find_package(Qt6 6.4 REQUIRED COMPONENTS Network)

labgate_tests(LIBRARIES labgate_compliance labgate_devicerig)
target_include_directories(tst_compliance_inventory SYSTEM PRIVATE ${Qt6Network_INCLUDE_DIRS})
