# What can be made only once the prefix is known. CMakeLists.txt beside this sets the variables.

set(root $ENV{DESTDIR}${CMAKE_INSTALL_PREFIX})

# Each program finds its helpers beside its own file, so that a tree works wherever it is put.
file(RELATIVE_PATH way /${BINARIES} /${PROGRAMS})
file(MAKE_DIRECTORY ${root}/${BINARIES})
foreach(program labgate labgate-workbench)
    file(CREATE_LINK ${way}/${program} ${root}/${BINARIES}/${program} SYMBOLIC)
    list(APPEND CMAKE_INSTALL_MANIFEST_FILES ${CMAKE_INSTALL_PREFIX}/${BINARIES}/${program})
endforeach()

set(LABGATE_FULL_PROGRAMS ${CMAKE_INSTALL_PREFIX}/${PROGRAMS})
configure_file(${CMAKE_CURRENT_LIST_DIR}/share/apparmor ${root}/${DATA}/labgate/apparmor/labgate @ONLY
    NO_SOURCE_PERMISSIONS)
list(APPEND CMAKE_INSTALL_MANIFEST_FILES ${CMAKE_INSTALL_PREFIX}/${DATA}/labgate/apparmor/labgate)
