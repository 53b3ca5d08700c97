find_package(GTest REQUIRED)
# Debian's python3-* packages serve its own interpreter, which pyenv and the like may shadow.
find_program(AASLINT_PYTHON python3 HINTS /usr/bin REQUIRED)
set(AASLINT_SHARED ${PROJECT_SOURCE_DIR}/../shared CACHE PATH "Optional: acceptance cases and a corpus of real assets")

add_library(aaslint_fuzz_targets STATIC fuzz/targets.cpp)
target_link_libraries(aaslint_fuzz_targets PUBLIC aaslint_formats)

file(GLOB_RECURSE unit_tests CONFIGURE_DEPENDS *_test.cpp)
add_executable(aaslint_tests ${unit_tests})
target_link_libraries(aaslint_tests PRIVATE aaslint_cli aaslint_fuzz_targets GTest::gmock GTest::gtest_main)
target_compile_definitions(aaslint_tests PRIVATE AASLINT_SOURCE="${PROJECT_SOURCE_DIR}" AASLINT_SHARED="${AASLINT_SHARED}")
# The tests themselves gain nothing from being optimised, and take three times as long to build.
target_compile_options(aaslint_tests PRIVATE -O0)
include(GoogleTest)
gtest_discover_tests(aaslint_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)

add_executable(parse_yaml cli/parse_yaml.cpp)
target_link_libraries(parse_yaml PRIVATE aaslint::yaml-cpp)
set_target_properties(parse_yaml PROPERTIES UNITY_BUILD OFF)

file(GLOB program_tests CONFIGURE_DEPENDS cli/test_*.py)
foreach(path ${program_tests})
  get_filename_component(module ${path} NAME_WE)
  add_test(NAME ${module} COMMAND ${AASLINT_PYTHON} -B -m unittest ${module} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/cli)
  set_tests_properties(${module} PROPERTIES ENVIRONMENT
    "AASLINT=$<TARGET_FILE:aaslint>;AASLINT_SHARED=${AASLINT_SHARED};AASLINT_SANITIZE=${AASLINT_SANITIZE};AASLINT_PARSE_YAML=$<TARGET_FILE:parse_yaml>")
endforeach()

if(EXISTS ${AASLINT_SHARED}/tools/run-cases)
  add_test(NAME shared_cases COMMAND ${AASLINT_PYTHON} ${AASLINT_SHARED}/tools/run-cases $<TARGET_FILE:aaslint>)
  foreach(group claims logic vrchat fix review)
    add_test(NAME shared_${group} COMMAND ${AASLINT_PYTHON} ${AASLINT_SHARED}/tools/run-cases $<TARGET_FILE:aaslint> ${group})
  endforeach()
  add_test(NAME shared_corpus COMMAND ${AASLINT_PYTHON} ${AASLINT_SHARED}/tools/check-corpus $<TARGET_FILE:aaslint>)
endif()

if(AASLINT_FUZZ)
  foreach(target unity_text property_paths tar description)
    add_executable(fuzz_${target} fuzz/main.cpp)
    target_compile_definitions(fuzz_${target} PRIVATE AASLINT_FUZZ_TARGET=${target})
    target_link_libraries(fuzz_${target} PRIVATE aaslint_fuzz_targets -fsanitize=fuzzer)
  endforeach()
endif()
