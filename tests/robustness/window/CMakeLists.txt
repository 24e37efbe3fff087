# The test mounts small disks, so it gets mounts of its own as well as an X server.
set(CMAKE_CROSSCOMPILING_EMULATOR xvfb-run -a -s "-screen 0 1920x1080x24" env QT_QPA_PLATFORM=xcb
    unshare --map-current-user --keep-caps --mount)
labgate_tests(WIDGETS LIBRARIES labgate_testbench labgate_devicerig)
