labgate_test_rig(clirig)
add_dependencies(labgate_clirig labgate labgate-labhost)
