labgate_test_rig(planrig PUBLIC labgate_engine)
add_dependencies(labgate_planrig labgate-labhost labgate-evaluator)
