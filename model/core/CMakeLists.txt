pkg_check_modules(Yaml REQUIRED IMPORTED_TARGET yaml-0.1)
pkg_check_modules(YamlCpp REQUIRED IMPORTED_TARGET GLOBAL yaml-cpp)
pkg_check_modules(Pcre REQUIRED IMPORTED_TARGET libpcre2-8)
pkg_check_modules(Crypto REQUIRED IMPORTED_TARGET libcrypto>=3)

labgate_library(core PUBLIC Qt6::Core Boost::json
    PRIVATE PkgConfig::Yaml PkgConfig::YamlCpp PkgConfig::Pcre PkgConfig::Crypto)
target_include_directories(labgate_core PUBLIC ..)
set_source_files_properties(Version.cpp PROPERTIES COMPILE_DEFINITIONS LABGATE_VERSION="${PROJECT_VERSION}")
