pkg_check_modules(Ssh REQUIRED IMPORTED_TARGET libssh)

labgate_test_rig(devicerig PUBLIC labgate_remote PRIVATE PkgConfig::Ssh)
