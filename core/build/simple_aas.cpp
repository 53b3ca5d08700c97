#include "core/build/simple_aas.hpp"

#include <algorithm>

#include "core/build/controller.hpp"

namespace aaslint::build {

void merge_simple_aas(Avatar& avatar) {
  const auto& controllers = avatar.simple_aas_controllers;
  if (controllers.empty()) return;
  Controller merged;
  for (const auto& controller : controllers) merged.append(Controller::of(controller, none));
  Animator animator{.graphs = std::move(merged.graphs),
                    .read = std::ranges::all_of(controllers, [](const auto& controller) { return controller->read; })};
  for (const Declared& declared : merged.parameters) {
    // Creators use such triggers as headings in the list.
    if (declared.type == ParameterType::trigger && declared.name.starts_with("#--")) continue;
    animator.parameters.push_back({declared.name, declared.type, declared.default_value, false, declared.where});
  }
  carry_over(controllers, animator);
  avatar.animator = std::make_shared<const Animator>(std::move(animator));
  avatar.idle_controllers.clear();
  avatar.prediction = Prediction{"SimpleAAS", "SimpleAAS 1.0.5"};
  avatar.blind_spots.push_back({BlindSpot::Kind::prediction, "SimpleAAS", "", avatar.where});
}

}  // namespace aaslint::build
