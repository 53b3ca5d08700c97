#include "formats/unity/components/list.hpp"
#include "formats/unity/components/name_field.hpp"
#include "formats/unity/components/writer.hpp"

namespace aaslint::unity::components {
namespace {

constexpr int other_animator = 0;
constexpr int avatar_animator = 2;

void expect_whole_stream(const Document& document, const Property& stream) {
  document.expect_if_last("entries");
  expect_whole_list(document, stream, "entries", "parameterName");
}

bool source_is_on_or_off(double type) {
  return is_among(type, {20,   30,   31,   210,  220,  230,  260,  310,  320,  600,  1120,  1401,
                         1402, 1403, 1710, 1720, 1902, 1903, 2000, 3000, 3001, 3002, 10000, 90010});
}

void read_stream(const Placed& component, AvatarScope& scope) {
  Writer writer(component, scope, Actor::stream);
  for (const Value& entry : component["entries"].items()) {
    const double target = entry["targetType"].number();
    const double application = entry["applicationType"].number();
    const bool compares = is_among(application, {91, 101, 111, 121, 131});
    const bool on_or_off = compares || (application == 0 && source_is_on_or_off(entry["type"].number()));
    const Values values = on_or_off ? Values::zero_or_one() : Values{};
    const bool also_reads = is_among(application, {10, 30, 50, 70});
    if (target == avatar_animator) writer.write(entry["parameterName"], values, also_reads);
    if (target == other_animator) writer.write_to(entry["target"], entry["parameterName"], values, also_reads);
  }
}

std::vector<NameField> names_in_stream(const Placed& component, const AvatarScope& scope) {
  std::vector<NameField> fields;
  std::size_t index = 0;
  for (const Value& item : component["entries"].items()) {
    const std::string entry = item_path("entries", index++);
    const double target = item["targetType"].number();
    if (target == avatar_animator || (target == other_animator && scope.is_root(item["target"].object())))
      fields.push_back({entry + ".parameterName", item["parameterName"].text(), entry});
  }
  return fields;
}

}  // namespace

const ComponentType parameter_stream{
    .name = "CVR Parameter Stream",
    .scripts = {{"943b2a67b8ad4877b53caadebe4d8d00"_guid}},
    .telltales = {"referenceType", "entries"},
    .fields = "entries{type targetType target parameterName applicationType}",
    .writes_parameters = true,
    .expect_whole = expect_whole_stream,
    .read = read_stream,
    .names = names_in_stream,
};

}  // namespace aaslint::unity::components
