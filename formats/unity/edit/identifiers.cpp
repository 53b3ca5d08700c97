#include "formats/unity/edit/identifiers.hpp"

#include <cstdint>
#include <random>
#include <vector>

namespace aaslint::unity {
namespace {

/// The standard fixes every bit that these two give, so all platforms agree.
std::mt19937_64 generator_for(std::string_view seed) {
  const std::vector<unsigned char> bytes(seed.begin(), seed.end());
  std::seed_seq sequence(bytes.begin(), bytes.end());
  return std::mt19937_64(sequence);
}

}  // namespace

FileId id_from(std::string_view seed) { return static_cast<FileId>(generator_for(seed)()); }

Guid guid_from(std::string_view seed) {
  std::mt19937_64 generator = generator_for(seed);
  return {generator(), generator()};
}

}  // namespace aaslint::unity
