#pragma once

#include <span>
#include <string_view>

#include "core/model/parameter.hpp"

namespace aaslint {

/// A parameter that the game drives.
struct EngineName {
  enum class Kind : std::uint8_t {
    core_synced,   ///< Travels in the movement packet.
    core_local,    ///< Each client works it out.
    engine_local,  ///< Driven like the others, but neither core nor sent.
  };
  std::string_view name;
  ParameterType type;
  Kind kind;
  std::string_view meaning;

  [[nodiscard]] bool is_core() const { return kind != Kind::engine_local; }
};

std::span<const EngineName> engine_names();
const EngineName* find_engine_name(std::string_view name);

/// The parameters of the CCK's own controller, in its order.
std::span<const Parameter> stock_parameters();

}  // namespace aaslint
