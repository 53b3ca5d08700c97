#include "formats/unity/components/list.hpp"
#include "formats/unity/components/name_field.hpp"
#include "formats/unity/components/writer.hpp"

namespace aaslint::unity::components {
namespace {

void expect_whole_trigger(const Document& document, const Property& trigger) {
  document.expect_if_last("settingName");
  if (document.fields["useAdvancedTrigger"].integer() != 0) document.expect_if_last("stayTasks");
  for (const std::string_view list : {"enterTasks", "exitTasks", "stayTasks"})
    expect_whole_list(document, trigger, list, "settingName");
}

void read_trigger(const Placed& component, AvatarScope& scope) {
  Writer writer(component, scope, Actor::trigger);
  // The fields of the mode that is off are stale.
  if (!component["useAdvancedTrigger"].flag())
    return writer.write(component["settingName"], Values::exactly(component["settingValue"].number()));
  for (const std::string_view list : {"enterTasks", "exitTasks"}) {
    for (const Value& task : component[list].items()) {
      const double method = task["updateMethod"].number();
      Values values;
      if (method == 1) values = Values::exactly(task["settingValue"].number());
      if (method == 4) values = Values::zero_or_one();
      writer.write(task["settingName"], values, is_among(method, {2, 3, 4}));
    }
  }
  for (const Value& task : component["stayTasks"].items()) {
    const double method = task["updateMethod"].number();
    const Values values =
        is_among(method, {1, 4}) ? Values::between(task["minValue"].number(), task["maxValue"].number()) : Values{};
    writer.write(task["settingName"], values, is_among(method, {2, 3}));
  }
}

std::vector<NameField> names_in_trigger(const Placed& component, const AvatarScope& /*scope*/) {
  std::vector<NameField> fields{{"settingName", component["settingName"].text()}};
  for (const std::string_view list : {"enterTasks", "exitTasks", "stayTasks"}) {
    std::size_t index = 0;
    for (const Value& task : component[list].items()) {
      const std::string entry = item_path(list, index++);
      fields.push_back({entry + ".settingName", task["settingName"].text(), entry});
    }
  }
  return fields;
}

}  // namespace

const ComponentType settings_trigger{
    .name = "CVR Advanced Avatar Settings Trigger",
    .scripts = {{"4c38a501be50ebd468683e624abb7520"_guid}},
    .telltales = {"areaSize", "settingName"},
    .fields =
        "useAdvancedTrigger settingName settingValue enterTasks{settingName settingValue updateMethod} "
        "exitTasks{settingName settingValue updateMethod} stayTasks{settingName minValue maxValue updateMethod}",
    .writes_parameters = true,
    .expect_whole = expect_whole_trigger,
    .read = read_trigger,
    .names = names_in_trigger,
};

}  // namespace aaslint::unity::components
