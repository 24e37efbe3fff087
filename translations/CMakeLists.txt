find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools)

# An object library, so that a change to a catalogue relinks only the two programs.
add_library(labgate_translations OBJECT)
target_link_libraries(labgate_translations PRIVATE Qt6::Core)
qt_add_lrelease(labgate_translations TS_FILES labgate_de.ts OPTIONS -silent QM_FILES_OUTPUT_VARIABLE catalogues)
qt_add_resources(labgate_translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
