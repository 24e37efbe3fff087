pkg_check_modules(Toml REQUIRED IMPORTED_TARGET tomlplusplus)

labgate_library(plan PUBLIC labgate_testbed PRIVATE PkgConfig::Toml)
