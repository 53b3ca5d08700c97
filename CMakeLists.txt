cmake_minimum_required(VERSION 3.22)
project(aaslint VERSION 0.1.0 DESCRIPTION "Checks what ChilloutVR will do with an avatar's animator parameters" LANGUAGES CXX)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
option(AASLINT_TESTS "Build the tests" ON)
option(AASLINT_FUZZ "Build the libFuzzer targets (needs Clang)" OFF)
option(AASLINT_WERROR "Treat warnings as errors" OFF)
set(AASLINT_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(GNUInstallDirs)
include(cmake/compiler.cmake)
include(cmake/dependencies.cmake)
include(cmake/generated.cmake)

function(aaslint_layer layer)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/(main|system_posix|system_windows)\\.cpp$")
  add_library(aaslint_${layer} STATIC ${sources})
  target_include_directories(aaslint_${layer} PUBLIC ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/generated)
endfunction()

aaslint_layer(core)
target_link_libraries(aaslint_core PUBLIC aaslint::headers aaslint::utf8proc)

aaslint_layer(formats)
if(WIN32)
  set(system_calls formats/system/system_windows.cpp)
else()
  set(system_calls formats/system/system_posix.cpp)
endif()
target_sources(aaslint_formats PRIVATE ${system_calls})
# Their macros and anonymous names must not leak into other files of a unity build.
set_source_files_properties(${system_calls} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(aaslint_formats PUBLIC aaslint_core aaslint::yaml-cpp aaslint::isal Threads::Threads)

aaslint_layer(cli)
target_link_libraries(aaslint_cli PUBLIC aaslint_formats)

add_executable(aaslint cli/main.cpp)
target_link_libraries(aaslint PRIVATE aaslint_cli)
aaslint_link_runtime_statically(aaslint)

include(cmake/packaging.cmake)

if(AASLINT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
