find_package(Qt6 6.4 REQUIRED COMPONENTS Network)
pkg_check_modules(Ssh REQUIRED IMPORTED_TARGET libssh)

add_library(labgate_devicerig STATIC rig/IosXeNetwork.cpp rig/Site.cpp rig/ScriptedRouter.cpp rig/ScriptedServer.cpp)
target_link_libraries(labgate_devicerig PUBLIC labgate_remote labgate_testsupport PRIVATE PkgConfig::Ssh)
target_compile_options(labgate_devicerig PRIVATE -O0)
labgate_reuse_headers(labgate_devicerig precompiled_test OFF)

labgate_tests(LIBRARIES labgate_devicerig)
add_dependencies(tst_device_verbs labgate labgate-labhost)
# Linking Qt6::Network by name would define a macro that the precompiled header does not allow.
target_include_directories(tst_http SYSTEM PRIVATE ${Qt6Network_INCLUDE_DIRS})
