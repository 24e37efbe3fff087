add_library(forking_clone OBJECT ForkingClone.cpp)
if(LABGATE_SANITIZE STREQUAL thread)
    target_link_libraries(labgate_core INTERFACE forking_clone $<TARGET_OBJECTS:forking_clone>)
endif()
