add_library(labgate_testsupport STATIC TestFiles.cpp)
target_link_libraries(labgate_testsupport PUBLIC labgate_core Qt6::Test)
target_include_directories(labgate_testsupport PUBLIC ..)
target_compile_definitions(labgate_testsupport PRIVATE LABGATE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

labgate_add_subfolders()
