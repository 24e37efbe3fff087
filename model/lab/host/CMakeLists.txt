# No Qt: the lab host forks for every command, and is process 1 of its lab.
add_library(labgate_hostprotocol STATIC Message.cpp)
target_include_directories(labgate_hostprotocol PUBLIC ../..)

add_library(labgate_host STATIC Isolation.cpp Server.cpp)
target_link_libraries(labgate_host PUBLIC labgate_hostprotocol)
