find_package(Qt6Keychain REQUIRED)

labgate_library(secrets PUBLIC labgate_device PRIVATE qt6keychain)
