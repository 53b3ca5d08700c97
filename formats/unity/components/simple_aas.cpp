#include "formats/unity/components/list.hpp"
#include "formats/unity/components/scope.hpp"

namespace aaslint::unity::components {
namespace {

void read_simple_aas(const Placed& component, AvatarScope& scope) {
  if (!component.enabled() || !scope.is_active(component.lineage)) return;
  std::vector<std::shared_ptr<const Animator>> controllers;
  const Value list = component[component["customControllers"].present() ? "customControllers" : "avatarControllers"];
  for (const Value& slot : list.items()) {
    if (!slot.reference().is_null()) controllers.push_back(scope.animators.behind(origin_of(slot)));
  }
  // What it does when it is only half set up, or beside a second one, is not known.
  if (controllers.empty() || component["avatar"].reference().is_null() || !scope.avatar.simple_aas_controllers.empty())
    return scope.cannot_see(BlindSpot::Kind::upload_tool, component);
  scope.avatar.simple_aas_controllers = std::move(controllers);
}

}  // namespace

const ComponentType simple_aas{
    .name = "SimpleAAS",
    .scripts = {{"bdd70cfd94391f94bb959088337c91d6"_guid}},
    .fields = "avatar customControllers avatarControllers",
    .names_avatar = "avatar",
    .read = read_simple_aas,
};

}  // namespace aaslint::unity::components
