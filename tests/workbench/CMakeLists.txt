add_library(labgate_testbench STATIC Bench.cpp PlanBench.cpp)
target_link_libraries(labgate_testbench PUBLIC labgate_testsupport labgate_shell labgate_engine)
target_compile_options(labgate_testbench PRIVATE -O0)
labgate_reuse_headers(labgate_testbench precompiled_test TRUE)

# CTest starts each test through this, so each has an X server of its own.
set(CMAKE_CROSSCOMPILING_EMULATOR xvfb-run -a -s "-screen 0 1920x1080x24" env QT_QPA_PLATFORM=xcb)
labgate_tests(WIDGETS LIBRARIES labgate_testbench)

add_executable(screenshots EXCLUDE_FROM_ALL screenshots.cpp)
target_link_libraries(screenshots PRIVATE labgate_testbench)
