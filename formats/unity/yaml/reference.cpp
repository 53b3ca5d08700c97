#include "formats/unity/yaml/reference.hpp"

#include <fmt/format.h>

namespace aaslint::unity {

std::string Guid::text() const { return fmt::format("{:016x}{:016x}", high, low); }

}  // namespace aaslint::unity
