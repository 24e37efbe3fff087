labgate_library(planreport PUBLIC labgate_plan)
