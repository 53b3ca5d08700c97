add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 reports overlaps that cannot happen in std::string's operator+ (GCC bug 105329).
  add_compile_options(-Wno-restrict)
endif()
# Only the readers see every byte. Optimising the rest as hard would double the time of a build.
add_compile_options($<$<CONFIG:Release>:-O2>)
set(aaslint_reader_options $<$<CONFIG:Release>:-O3>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # In a large unit GCC stops inlining, and the readers then call memcmp for every short key.
  list(APPEND aaslint_reader_options $<$<CONFIG:Release>:--param=inline-unit-growth=200>
       $<$<CONFIG:Release>:--param=max-inline-insns-single=400>)
endif()
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64)$")
  # Every processor since 2008 has it, and the reader counts line breaks with it.
  add_compile_options($<$<CONFIG:Release>:-mpopcnt>)
endif()
if(AASLINT_WERROR)
  add_compile_options(-Werror)
endif()

if(AASLINT_SANITIZE)
  add_compile_options(-fsanitize=${AASLINT_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${AASLINT_SANITIZE})
  add_compile_definitions(AASLINT_SANITIZED _GLIBCXX_ASSERTIONS)
endif()
if(AASLINT_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# Loading the C++ runtime would take longer than checking a small avatar does.
function(aaslint_link_runtime_statically target)
  if(WIN32)
    target_link_options(${target} PRIVATE -static -Wl,--stack,8388608)
  elseif(NOT AASLINT_SANITIZE)
    target_link_options(${target} PRIVATE -static-libstdc++ -static-libgcc)
  endif()
endfunction()
