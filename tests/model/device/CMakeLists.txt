find_package(Qt6 6.4 REQUIRED COMPONENTS Network)

labgate_tests(LIBRARIES labgate_devicerig)
add_dependencies(tst_device_verbs labgate labgate-labhost)
# Linking Qt6::Network by name would define a macro that the precompiled header does not allow.
target_include_directories(tst_http SYSTEM PRIVATE ${Qt6Network_INCLUDE_DIRS})
