labgate_library(review PUBLIC labgate_checks PRIVATE labgate_changes labgate_jobs labgate_compliance)
# dtl 1.20 has a fault in a function that nothing calls, which clang must therefore not parse.
set_source_files_properties(compare/TextDiff.cpp PROPERTIES COMPILE_OPTIONS
    "$<$<CXX_COMPILER_ID:Clang>:-fdelayed-template-parsing;-Wno-delayed-template-parsing-in-cxx20>")
