# CTest starts each test through this, so each has an X server of its own.
set(CMAKE_CROSSCOMPILING_EMULATOR xvfb-run -a -s "-screen 0 1920x1080x24" env QT_QPA_PLATFORM=xcb)
labgate_tests(WIDGETS LIBRARIES labgate_testbench)
