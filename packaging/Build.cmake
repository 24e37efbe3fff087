# Compiler settings, and the functions with which every folder declares its targets.

include(GNUInstallDirs)
set(LABGATE_PROGRAMS ${CMAKE_INSTALL_LIBEXECDIR}/labgate)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
endif()

option(LABGATE_WERROR "Treat compiler warnings as errors" ON)
# Designated initializers leave fields out on purpose. GCC 12 reports the last four falsely at -O2.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers $<$<BOOL:${LABGATE_WERROR}>:-Werror>
    "$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-maybe-uninitialized;-Wno-array-bounds;-Wno-stringop-overflow>")
add_compile_definitions(QT_RESTRICTED_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_FOREACH)

set(LABGATE_SANITIZE "" CACHE STRING "With clang, the sanitizers to build with: address,undefined or thread")
if(LABGATE_SANITIZE)
    # The helpers live in namespaces, under seccomp and under memory limits, where no sanitizer's runtime does.
    # They get the checks that need none: undefined behaviour ends them.
    set(confined $<BOOL:$<TARGET_PROPERTY:LABGATE_CONFINED>>)
    set(sanitize "$<$<NOT:${confined}>:-fsanitize=${LABGATE_SANITIZE}>")
    add_compile_options("${sanitize}" "$<${confined}:-fsanitize=undefined;-fsanitize-trap=undefined>" -g1
        "SHELL:-Xclang -fno-pch-timestamp")
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options("${sanitize}")
endif()

find_program(CCACHE ccache)
if(CCACHE)
    # Relative paths let checkouts in different folders share one cache.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_DEPEND=1 CCACHE_INODECACHE=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()
find_program(MOLD mold)
if(MOLD)
    add_link_options(-fuse-ld=mold)
endif()

set(LABGATE_COMMON_HEADERS <algorithm> <chrono> <functional> <map> <memory> <mutex> <optional> <stop_token> <thread>
    <variant> <vector> <boost/json/value.hpp> <QCoreApplication> <QDir> <QHash> <QMap> <QRegularExpression> <QSet>
    <QStringList> <QVariant>)

# A target that holds only precompiled library headers, for others to reuse.
function(labgate_precompiled name library)
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    target_link_libraries(${name} PRIVATE ${library} Boost::json)
    target_precompile_headers(${name} PRIVATE ${LABGATE_COMMON_HEADERS} ${ARGN})
endfunction()

function(labgate_reuse_headers target family widgets)
    if(widgets)
        target_precompile_headers(${target} REUSE_FROM ${family}_widgets)
    else()
        target_precompile_headers(${target} REUSE_FROM ${family}_core)
    endif()
endfunction()

# The sources in the current folder, and in those of its subfolders that are not libraries of their own.
function(labgate_sources result)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h */*.cpp */*.h)
    file(GLOB libraries CONFIGURE_DEPENDS */CMakeLists.txt)
    foreach(library IN LISTS libraries)
        cmake_path(GET library PARENT_PATH library)
        file(GLOB theirs ${library}/*.cpp ${library}/*.h)
        list(REMOVE_ITEM sources ${theirs})
    endforeach()
    set(${result} ${sources} PARENT_SCOPE)
endfunction()

# labgate_library(NAME [MOC] [WIDGETS] [PUBLIC libraries...] [PRIVATE libraries...])
# Makes labgate_NAME from the sources of the current folder. MOC is for folders that use Q_OBJECT.
function(labgate_library name)
    cmake_parse_arguments(ARG "MOC;WIDGETS" "" "PUBLIC;PRIVATE" ${ARGN})
    labgate_sources(sources)
    add_library(labgate_${name} STATIC ${sources})
    target_link_libraries(labgate_${name} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
    set_target_properties(labgate_${name} PROPERTIES AUTOMOC ${ARG_MOC})
    labgate_reuse_headers(labgate_${name} precompiled ${ARG_WIDGETS})
endfunction()

# labgate_tests([WIDGETS | WINDOW] [QUICK] LIBRARIES libraries...)
# Makes one CTest test from each tst_*.cpp in the current folder. WINDOW gives each an X server of its own. QUICK puts
# them under the label `quick`, which is for tests that take a few seconds.
function(labgate_tests)
    cmake_parse_arguments(ARG "WIDGETS;WINDOW;QUICK" "" "LIBRARIES" ${ARGN})
    if(ARG_WINDOW)
        set(ARG_WIDGETS TRUE)
        list(PREPEND CMAKE_CROSSCOMPILING_EMULATOR xvfb-run -a -s "-screen 0 1920x1080x24" env QT_QPA_PLATFORM=xcb)
    endif()
    file(GLOB sources CONFIGURE_DEPENDS tst_*.cpp)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_executable(${name} ${source})
        target_link_libraries(${name} PRIVATE labgate_testsupport ${ARG_LIBRARIES})
        # Tests spend their time in the libraries, so optimising them would only slow the build.
        target_compile_options(${name} PRIVATE -O0)
        set_target_properties(${name} PROPERTIES AUTOMOC ON)
        labgate_reuse_headers(${name} precompiled_test ${ARG_WIDGETS})
        add_test(NAME ${name} COMMAND ${name})
        # The watchdog of Qt 6.4 can miss the start of a test function, and then times the whole program.
        set_tests_properties(${name} PROPERTIES TIMEOUT 900
            ENVIRONMENT_MODIFICATION QTEST_FUNCTION_TIMEOUT=set:880000)
        if(ARG_QUICK)
            set_tests_properties(${name} PROPERTIES LABELS quick)
        endif()
    endforeach()
endfunction()

# labgate_test_rig(NAME [WIDGETS] [PUBLIC libraries...] [PRIVATE libraries...])
# Makes labgate_NAME, which tests share, from the sources of the current folder.
function(labgate_test_rig name)
    cmake_parse_arguments(ARG "WIDGETS" "" "PUBLIC;PRIVATE" ${ARGN})
    labgate_sources(sources)
    add_library(labgate_${name} STATIC ${sources})
    target_link_libraries(labgate_${name} PUBLIC labgate_testsupport ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
    target_compile_options(labgate_${name} PRIVATE -O0)
    labgate_reuse_headers(labgate_${name} precompiled_test ${ARG_WIDGETS})
endfunction()

# Adds every subfolder that has a CMakeLists.txt.
function(labgate_add_subfolders)
    file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
    foreach(folder IN LISTS folders)
        cmake_path(GET folder PARENT_PATH folder)
        add_subdirectory(${folder})
    endforeach()
endfunction()
