cmake_minimum_required(VERSION 3.25)
project(Labgate VERSION 0.3.0 HOMEPAGE_URL https://labgate.example LANGUAGES CXX)

include(packaging/Build.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Test)
find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS json)
find_package(PkgConfig REQUIRED)

add_subdirectory(model)
add_subdirectory(widgets)
add_subdirectory(translations)
add_subdirectory(app)
add_subdirectory(packaging)

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
