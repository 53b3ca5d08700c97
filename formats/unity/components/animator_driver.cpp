#include "formats/unity/components/list.hpp"
#include "formats/unity/components/name_field.hpp"
#include "formats/unity/components/writer.hpp"

namespace aaslint::unity::components {
namespace {

constexpr std::string_view unused_slot = "-none-";

void read_driver(const Placed& component, AvatarScope& scope) {
  Writer writer(component, scope, Actor::component_driver);
  const std::vector<Value> animators = component["animators"].items();
  const std::vector<Value> names = component["animatorParameters"].items();
  const std::vector<Value> types = component["animatorParameterType"].items();
  for (std::size_t slot = 0; slot < std::min(animators.size(), names.size()); ++slot) {
    if (names[slot].text() == unused_slot) continue;
    if (slot >= types.size() || types[slot].number() >= 0) {
      writer.write_to(animators[slot], names[slot], {});
    } else if (!names[slot].text().empty() && !animators[slot].reference().is_null()) {
      scope.avatar.idle_writes.push_back(writer.use_of(names[slot], true));
    }
  }
}

std::vector<NameField> names_in_driver(const Placed& component, const AvatarScope& scope) {
  const std::vector<Value> animators = component["animators"].items();
  const std::vector<Value> names = component["animatorParameters"].items();
  std::vector<NameField> fields;
  for (std::size_t slot = 0; slot < std::min(animators.size(), names.size()); ++slot) {
    if (!scope.is_root(animators[slot].object())) continue;
    fields.push_back({.path = item_path("animatorParameters", slot),
                      .name = names[slot].text(),
                      .none = unused_slot,
                      .type_path = item_path("animatorParameterType", slot),
                      .type_numbers = {"0", "1", "2", "3"}});
  }
  return fields;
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
    .names = names_in_driver,
};

}  // namespace aaslint::unity::components
