labgate_library(pythonjobs PUBLIC labgate_jobs PRIVATE labgate_remote)

file(GLOB_RECURSE package CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.py)
qt_add_resources(labgate_pythonjobs python PREFIX /python FILES ${package})

# For editors and type checkers. Jobs get the embedded copy.
install(DIRECTORY huginn DESTINATION ${CMAKE_INSTALL_DATADIR}/labgate/python PATTERN __pycache__ EXCLUDE)
