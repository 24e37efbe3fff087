# The install rules for all but the programs, and the Debian package that CPack makes of them.

set(LABGATE_MAINTAINER "Labgate developers <developers@labgate.example>" CACHE STRING "The package's maintainer")
set(here ${CMAKE_CURRENT_BINARY_DIR})
set(data ${CMAKE_INSTALL_DATADIR})
set(manual ${data}/doc/labgate)

# The man page and the schemas come from the program itself.
set(print ${CMAKE_COMMAND} -E env LC_ALL=C.UTF-8 LANGUAGE= $<TARGET_FILE:labgate>)
foreach(kind topology testbed plan job compliance)
    list(APPEND schemas ${here}/${kind}.schema.json)
    add_custom_command(OUTPUT ${kind}.schema.json DEPENDS labgate COMMAND ${print} schema ${kind} > ${kind}.schema.json)
endforeach()
configure_file(debian/changelog changelog @ONLY)
add_custom_command(OUTPUT labgate.1.gz labgate-workbench.1.gz changelog.gz
    DEPENDS labgate share/labgate-workbench.1 ${here}/changelog
    COMMAND ${print} manual > labgate.1
    COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_CURRENT_SOURCE_DIR}/share/labgate-workbench.1 .
    COMMAND gzip -9nfk labgate.1 labgate-workbench.1 changelog)
add_custom_target(installable ALL DEPENDS ${schemas} labgate.1.gz labgate-workbench labgate-labhost labgate-evaluator)

configure_file(share/org.labgate.Labgate.metainfo.xml . @ONLY)
install(FILES ${schemas} DESTINATION ${data}/labgate/schemas)
install(FILES ${here}/labgate.1.gz ${here}/labgate-workbench.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${here}/org.labgate.Labgate.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES share/org.labgate.Labgate.desktop DESTINATION ${data}/applications)
install(FILES ../resources/icons/labgate.svg DESTINATION ${data}/icons/hicolor/scalable/apps
    RENAME org.labgate.Labgate.svg)
install(FILES share/completion.bash DESTINATION ${data}/bash-completion/completions RENAME labgate)
install(FILES share/completion.zsh DESTINATION ${data}/zsh/vendor-completions RENAME _labgate)
install(FILES share/completion.fish DESTINATION ${data}/fish/vendor_completions.d RENAME labgate.fish)
install(DIRECTORY ../resources/examples DESTINATION ${data}/labgate
    REGEX "/examples/[^/]+/(labs|results|reports|huginn\\.log|\\.labgate/(history|journal|learned))" EXCLUDE)
install(FILES ../README.md ../CHANGELOG.md debian/copyright ${here}/changelog.gz DESTINATION ${manual})
install(DIRECTORY ../docs DESTINATION ${manual})
install(CODE "set(BINARIES ${CMAKE_INSTALL_BINDIR})\nset(PROGRAMS ${LABGATE_PROGRAMS})\nset(DATA ${data})")
install(SCRIPT install.cmake)

# What a user needs at run time and no library reveals stands once, in packages.txt.
file(READ packages.txt packages)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS packages.txt)
string(REGEX REPLACE ".*# To run\n" "" packages "${packages}")
string(REGEX REPLACE "#[^\n]*" "" packages "${packages}")
string(REGEX MATCHALL "[^\n ]+" packages "${packages}")
list(JOIN packages ", " CPACK_DEBIAN_PACKAGE_DEPENDS)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME labgate)
set(CPACK_PACKAGE_CONTACT ${LABGATE_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "workbench that proves a network change before it is made")
set(CPACK_PACKAGE_DESCRIPTION "Labgate boots a topology as real FRR and nftables nodes without root or Docker,
runs checks, change plans, compliance tests and reviews on it, and then runs
the same plan on real devices over SSH. It has a window and a command line.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION net)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-wayland)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_SOURCE_DIR}/debian/postinst ${CMAKE_CURRENT_SOURCE_DIR}/debian/postrm)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
