add_subdirectory(host)

pkg_check_modules(Pcap REQUIRED IMPORTED_TARGET libpcap)

labgate_library(lab PUBLIC labgate_topology labgate_hostprotocol PRIVATE PkgConfig::Pcap)
add_dependencies(labgate_lab labgate-labhost)
