#include "core/model/use.hpp"

#include <fmt/format.h>

#include <array>

#include "core/text/wording.hpp"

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
  if (!owner.empty()) return in_quotes(owner);
  if (!destination.empty() && !state.empty())
    return fmt::format("layer {}, from {} to {}", in_quotes(layer), in_quotes(state), in_quotes(destination));
  if (state.empty()) return "layer " + in_quotes(layer);
  return fmt::format("layer {}, state {}", in_quotes(layer), in_quotes(state));
}

std::string Use::text() const {
  if (!place) return std::string(name_of(actor));
  std::string_view link = place->owner.empty() ? " in " : " on ";
  if (actor == Actor::menu) link = " ";
  if (actor == Actor::built_layer) link = " for ";
  return fmt::format("{}{}{}", name_of(actor), link, place->text());
}

}  // namespace aaslint
