pkg_check_modules(Ssh REQUIRED IMPORTED_TARGET libssh>=0.10)

labgate_library(ssh PUBLIC labgate_testbed labgate_secrets PRIVATE PkgConfig::Ssh)
