find_package(Qt6 REQUIRED COMPONENTS Network)

labgate_library(jobs PUBLIC labgate_changes labgate_plan labgate_planreport labgate_evaluate
                PRIVATE labgate_checks labgate_remote labgate_http Qt6::Network)

file(GLOB_RECURSE catalogue CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/jobs/*)
qt_add_resources(labgate_jobs catalogue PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${catalogue})
