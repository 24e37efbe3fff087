find_package(Qt6 6.4 REQUIRED COMPONENTS Network)

labgate_library(http PUBLIC labgate_testbed labgate_secrets PRIVATE Qt6::Network)
