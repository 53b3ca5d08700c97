#include <array>

#include "formats/damage.hpp"
#include "formats/unity/components/writer.hpp"
#include "formats/unity/vrchat/parts.hpp"
#include "formats/unity/vrchat/parts_reader.hpp"

namespace aaslint::unity {
namespace {

void expect_whole_parameters(const Document& document, const Property& asset) {
  document.expect_if_last("parameters");
  components::expect_whole_list(document, asset, "parameters", "valueType");
  // Keys that older versions lack have defaults, so only the row before tells that the last one has lost some.
  const std::vector<Property>& rows = asset["parameters"].children;
  if (document.is_last && rows.size() > 1 && rows.back().children.size() < rows[rows.size() - 2].children.size())
    throw cut_short("the last parameter is unfinished", document.fields.last_line());
}

ParameterType value_type_of(const Value& saved) {
  static constexpr std::array types{ParameterType::integer, ParameterType::floating, ParameterType::boolean};
  const int number = saved.integer();
  if (number >= 0 && number < std::ssize(types)) return types.at(static_cast<std::size_t>(number));
  throw InputError("An expression parameter has a type that aaslint does not know: " + saved.text() + '.',
                   "Select the asset in Unity, and pick the parameter's Type again.", saved.where());
}

void read_rows(const Placed& asset, std::vector<vrchat::ExpressionParameter>& rows) {
  for (const Value& row : asset["parameters"].items()) {
    if (row["name"].text().empty()) continue;
    rows.push_back({row["name"].text(), value_type_of(row["valueType"]), row["defaultValue"].number(),
                    row["networkSynced"].flag(true), row["name"].where()});
  }
}

}  // namespace

bool starts_parameter_list(std::string_view start) {
  return start.find(std::to_string(components::vrchat_parameters.scripts.begin()->id)) != std::string_view::npos;
}

std::vector<vrchat::ExpressionParameter> expression_parameters_in(const AssetFile& file) {
  std::vector<vrchat::ExpressionParameter> rows;
  for (const Component& saved : file.scene.assets) {
    if (saved.type == &components::vrchat_parameters) read_rows(Placed{saved, &file}, rows);
  }
  return rows;
}

std::optional<std::vector<vrchat::ExpressionParameter>> PartsReader::parameter_list(const Origin& reference) {
  if (reference.link.target.is_null()) return std::nullopt;
  const Placed* asset = scope.asset(reference, components::vrchat_parameters);
  if (asset == nullptr && reference.link.target.guid == "03a6d797deb62f0429471c4e17ea99a7"_guid)
    return vrchat::default_parameters();
  if (asset == nullptr) throw scope.absent(reference, components::vrchat_parameters);
  std::vector<vrchat::ExpressionParameter> rows;
  read_rows(*asset, rows);
  return rows;
}

const ComponentType components::vrchat_parameters{
    .name = "VRChat parameter list",
    .scripts = {{"67cc4cb7839cd3741b63733d5adf0442"_guid, -1506855854}},
    .fields = "parameters{name valueType defaultValue networkSynced}",
    .expect_whole = expect_whole_parameters,
};

}  // namespace aaslint::unity
