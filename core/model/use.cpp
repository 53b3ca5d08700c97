#include "core/model/use.hpp"

#include <fmt/format.h>

#include <array>

namespace aaslint {

std::string_view name_of(Actor actor) {
  static constexpr std::array<std::string_view, 16> names{"condition",
                                                          "blend tree",
                                                          "Speed multiplier",
                                                          "Motion Time",
                                                          "Mirror",
                                                          "Cycle Offset",
                                                          "Animator Driver",
                                                          "CVR Animator Driver",
                                                          "parameter stream",
                                                          "trigger",
                                                          "animation clip",
                                                          "menu control",
                                                          "game",
                                                          "outside program",
                                                          "VRChat driver",
                                                          "layer built during upload"};
  return names.at(static_cast<std::size_t>(actor));
}

std::string Place::text() const {
  if (!owner.empty()) return fmt::format("\"{}\"", owner);
  if (!destination.empty() && !state.empty())
    return fmt::format(R"(layer "{}", from "{}" to "{}")", layer, state, destination);
  if (state.empty()) return fmt::format("layer \"{}\"", layer);
  return fmt::format(R"(layer "{}", state "{}")", layer, state);
}

std::string Use::text() const {
  if (!place) return std::string(name_of(actor));
  std::string_view link = place->owner.empty() ? " in " : " on ";
  if (actor == Actor::menu) link = " ";
  if (actor == Actor::built_layer) link = " for ";
  return fmt::format("{}{}{}", name_of(actor), link, place->text());
}

}  // namespace aaslint
