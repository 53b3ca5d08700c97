#pragma once

#include <cstdint>
#include <vector>

#include "formats/system/byte_source.hpp"
#include "formats/unity/yaml/lines.hpp"

namespace aaslint::unity {

/// A run of whole documents, which can be read apart from the rest of its file.
struct FilePart {
  Lines::Position start;
  std::uint64_t end = 0;
  bool is_last = true;
};

/// Divides a file into at most `count` parts of about the same size, with as many threads. Where a cut would fall deep
/// inside one document, there is none.
std::vector<FilePart> divide(const RandomAccessSource& file, unsigned count);

}  // namespace aaslint::unity
