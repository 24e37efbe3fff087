# No Qt: the lab host forks for every command, and is process 1 of its lab.
add_library(labgate_hostprotocol STATIC Message.cpp)
target_include_directories(labgate_hostprotocol PUBLIC ../..)

add_library(labgate_host STATIC Isolation.cpp Preloads.cpp Server.cpp Timekeeper.cpp)
target_link_libraries(labgate_host PUBLIC labgate_hostprotocol)

# A library that FRR's daemons load, built into Preloads.cpp under the given macro. It needs nothing but libc.
function(labgate_preload name macro)
    set(file ${CMAKE_CURRENT_BINARY_DIR}/${name}.so)
    add_library(${name} MODULE preload/${name}.cpp)
    set_target_properties(${name} PROPERTIES PREFIX "" CXX_VISIBILITY_PRESET hidden LABGATE_CONFINED ON)
    target_include_directories(${name} PRIVATE ../..)
    # Fortified headers define some of the functions that it replaces.
    target_compile_options(${name} PRIVATE -fno-exceptions -ftls-model=initial-exec -U_FORTIFY_SOURCE)
    target_link_options(${name} PRIVATE LINKER:--as-needed)
    add_dependencies(labgate_host ${name})
    set_property(SOURCE Preloads.cpp APPEND PROPERTY OBJECT_DEPENDS ${file})
    set_property(SOURCE Preloads.cpp APPEND PROPERTY COMPILE_DEFINITIONS ${macro}="${file}")
endfunction()

labgate_preload(QuickStart LABGATE_QUICK_START)
labgate_preload(DaemonClock LABGATE_DAEMON_CLOCK)
