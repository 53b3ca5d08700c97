#include "formats/unity/components/list.hpp"
#include "formats/unity/components/writer.hpp"

namespace aaslint::unity::components {
namespace {

void read_driver(const Placed& component, AvatarScope& scope) {
  Writer writer(component, scope, Actor::component_driver);
  const std::vector<Value> animators = component["animators"].items();
  const std::vector<Value> names = component["animatorParameters"].items();
  const std::vector<Value> types = component["animatorParameterType"].items();
  for (std::size_t slot = 0; slot < std::min(animators.size(), names.size()); ++slot) {
    if (names[slot].text() == "-none-") continue;
    if (slot >= types.size() || types[slot].number() >= 0) {
      writer.write_to(animators[slot], names[slot], {});
    } else if (!names[slot].text().empty() && !animators[slot].reference().is_null()) {
      scope.avatar.idle_writes.push_back(writer.use_of(names[slot], true));
    }
  }
}

}  // namespace

const ComponentType animator_driver{
    .name = "CVR Animator Driver",
    .scripts = {{"85325d81a0074483a716c31506478354"_guid}},
    .telltales = {"animators", "animatorParameters"},
    .fields = "animators animatorParameters animatorParameterType#",
    .writes_parameters = true,
    .expect_whole = [](const Document& document, const Property&) { document.expect_if_last("animatorParameters"); },
    .read = read_driver,
};

}  // namespace aaslint::unity::components
