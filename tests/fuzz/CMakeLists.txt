# labgate_fuzzer(NAME SOURCES files... [LIBRARIES libraries...])
# The sources, below model/, are compiled again so that they report their coverage; the libraries give the rest.
# No build makes these unasked. Without AddressSanitizer they cannot link, and are only there for the linter.
add_custom_target(fuzzers)
function(labgate_fuzzer name)
    cmake_parse_arguments(ARG "" "" "SOURCES;LIBRARIES" ${ARGN})
    set(target fuzz_${name})
    add_executable(${target} EXCLUDE_FROM_ALL ${target}.cpp)
    target_link_libraries(${target} PRIVATE labgate_core ${ARG_LIBRARIES})
    target_include_directories(${target} PRIVATE ..)
    labgate_reuse_headers(${target} precompiled FALSE)
    if(LABGATE_SANITIZE MATCHES address)
        list(TRANSFORM ARG_SOURCES REPLACE .+ ${PROJECT_SOURCE_DIR}/model/\\0.cpp)
        target_sources(${target} PRIVATE ${ARG_SOURCES})
        # What -fsanitize=fuzzer stands for; that flag would rule out the precompiled header.
        target_compile_options(${target} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table,trace-cmp)
        target_link_options(${target} PRIVATE -fsanitize=fuzzer)
        add_dependencies(fuzzers ${target})
    endif()
endfunction()

set(sandbox evaluate/sandbox)
labgate_fuzzer(yaml_patch SOURCES core/yaml/YamlDraft core/yaml/YamlImitator core/yaml/YamlPatch core/yaml/YamlReader
    core/yaml/YamlRewriter core/yaml/YamlSource core/yaml/YamlSplices core/yaml/YamlWriter)
labgate_fuzzer(commands SOURCES device/ReadOnly)
labgate_fuzzer(prompts SOURCES device/ssh/Screen device/ssh/Transcript device/testbed/Profile LIBRARIES labgate_testbed)
labgate_fuzzer(placeholders SOURCES jobs/Placeholders device/testbed/Testbed LIBRARIES labgate_testbed)
labgate_fuzzer(frr_config SOURCES topology/configs/FrrConfigScan topology/configs/FrrOutline core/Address
    core/secrets/Masking)
labgate_fuzzer(parameters SOURCES jobs/parameters/Parameters core/json/JsonFile core/json/Json LIBRARIES labgate_jobs)
labgate_fuzzer(serializers SOURCES config/reading/Capture config/reading/IndentedReader config/reading/JunosReader
    config/reading/Redaction config/reading/RouterOsReader config/reading/SavedConfig evaluate/ConfigData
    evaluate/IndentedData evaluate/RouterOsData LIBRARIES labgate_evaluate)
labgate_fuzzer(durations SOURCES ${sandbox}/Jq LIBRARIES labgate_wire jq)
set_source_files_properties(fuzz_durations.cpp PROPERTIES COMPILE_DEFINITIONS
    LABGATE_HELPERS="${PROJECT_SOURCE_DIR}/resources/jobs/helpers.jq")
