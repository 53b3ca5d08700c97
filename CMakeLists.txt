cmake_minimum_required(VERSION 3.22)
project(aaslint VERSION 0.2.0 DESCRIPTION "Checks what ChilloutVR will do with an avatar's animator parameters" LANGUAGES CXX)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
option(BUILD_TESTING "Build the tests" ON)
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

set(reader_folders "/formats/(data|unity/(yaml|objects|scene|animation))/[^/]+$")

function(aaslint_layer layer folder kind readers)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/(main|system_posix|system_windows)\\.cpp$")
  list(FILTER sources ${readers} REGEX "${reader_folders}")
  add_library(aaslint_${layer} ${kind} ${sources})
  target_include_directories(aaslint_${layer} PUBLIC ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/generated)
  # A unity build has one unit for each folder, so private names need only differ within one.
  set_target_properties(aaslint_${layer} PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(source ${sources})
    file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${source})
    get_filename_component(parent ${path} DIRECTORY)
    string(MAKE_C_IDENTIFIER ${parent} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

aaslint_layer(core core STATIC EXCLUDE)
target_link_libraries(aaslint_core PUBLIC aaslint::headers aaslint::isal aaslint::md aaslint::utf8proc)

aaslint_layer(readers formats OBJECT INCLUDE)
target_compile_options(aaslint_readers PRIVATE ${aaslint_reader_options})
target_link_libraries(aaslint_readers PUBLIC aaslint_core)

aaslint_layer(formats formats STATIC EXCLUDE)
target_sources(aaslint_formats PRIVATE $<TARGET_OBJECTS:aaslint_readers>)
if(WIN32)
  set(system_calls formats/system/system_windows.cpp)
else()
  set(system_calls formats/system/system_posix.cpp)
endif()
target_sources(aaslint_formats PRIVATE ${system_calls})
target_link_libraries(aaslint_formats PUBLIC aaslint_core aaslint::uv aaslint::yaml-cpp Threads::Threads)

aaslint_layer(cli cli STATIC EXCLUDE)
target_link_libraries(aaslint_cli PUBLIC aaslint_formats)

add_executable(aaslint cli/main.cpp)
target_link_libraries(aaslint PRIVATE aaslint_cli)
aaslint_link_runtime_statically(aaslint)

include(cmake/packaging.cmake)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
