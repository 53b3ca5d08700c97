#include <cstddef>
#include <cstdint>

#include "tests/fuzz/targets.hpp"

#ifndef AASLINT_FUZZ_TARGET
#define AASLINT_FUZZ_TARGET unity_text
#endif

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  aaslint::fuzz::AASLINT_FUZZ_TARGET({reinterpret_cast<const char*>(data), size});
  return 0;
}
