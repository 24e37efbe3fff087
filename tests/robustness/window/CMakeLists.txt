# The test mounts small disks, so it gets mounts of its own.
set(CMAKE_CROSSCOMPILING_EMULATOR unshare --map-current-user --keep-caps --mount)
labgate_tests(WINDOW LIBRARIES labgate_testbench labgate_devicerig)
