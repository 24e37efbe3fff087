labgate_library(workspace MOC WIDGETS PUBLIC labgate_output labgate_graph labgate_configeditor labgate_testbedpane
                PRIVATE labgate_plan)
