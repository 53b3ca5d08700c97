#include <algorithm>
#include "formats/unity/components/list.hpp"
#include "formats/unity/components/scope.hpp"

namespace aaslint::unity::components {
namespace {

void read_unknown_script(const Placed& component, AvatarScope& scope) {
  const ScriptOrigin& origin = scope.store.script(component["m_Script"].reference().guid);
  const bool holds_animator = std::ranges::any_of(component["animators"].items(),
                                                  [&](const Value& link) { return scope.is_root(link.object()); });
  if (!origin.is_wasm && !holds_animator) return;
  scope.cannot_see(BlindSpot::Kind::script, component);
  if (!origin.name.empty()) scope.avatar.blind_spots.back().name = origin.name;
}

}  // namespace

/// Its `animators` are made up: they are its references to Animators, under whatever keys it has them.
const ComponentType unknown_script{
    .name = "unknown script",
    .stands_for = StandsFor::unknown_script,
    .fields = "m_Script animators",
    .read = read_unknown_script,
};

}  // namespace aaslint::unity::components
