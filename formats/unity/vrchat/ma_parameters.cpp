#include <array>

#include "formats/unity/components/writer.hpp"
#include "formats/unity/vrchat/parts_reader.hpp"

namespace aaslint::unity::components {
namespace {

std::optional<ParameterType> sync_type_of(const Value& saved) {
  static constexpr std::array<std::optional<ParameterType>, 4> types{std::nullopt, ParameterType::integer,
                                                                     ParameterType::floating, ParameterType::boolean};
  const int number = saved.integer();
  if (number >= 0 && number < std::ssize(types)) return types.at(static_cast<std::size_t>(number));
  throw InputError("A row of MA Parameters has a type that aaslint does not know: " + saved.text() + '.',
                   "Pick its type again in the Inspector. If a newer Modular Avatar added the type, update aaslint.",
                   saved.where());
}

}  // namespace

void read_parameter_rows(const Placed& component, PartsReader& reader) {
  const vrchat::Index object = reader.object(component);
  for (const Value& row : component["parameters"].items()) {
    if (row["nameOrPrefix"].text().empty()) continue;
    const double initial = row["defaultValue"].number();
    reader.parts.modular_avatar.rows.push_back(
        {.object = object,
         .name = row["nameOrPrefix"].text(),
         .remap_to = row["remapTo"].text(),
         .internal = row["internalParameter"].flag(),
         .is_prefix = row["isPrefix"].flag(),
         .type = sync_type_of(row["syncType"]),
         .local_only = row["localOnly"].flag(),
         .default_value = initial != 0 || row["hasExplicitDefaultValue"].flag() ? std::optional(initial) : std::nullopt,
         .overrides_animator_default = row["m_overrideAnimatorDefaults"].flag(),
         .where = row["nameOrPrefix"].where()});
  }
}

const ComponentType ma_parameters{
    .name = "MA Parameters",
    .scripts = {{"71a96d4ea0c344f39e277d82035bf9bd"_guid}},
    .fields =
        "parameters{nameOrPrefix remapTo? internalParameter? isPrefix? syncType localOnly? defaultValue? "
        "hasExplicitDefaultValue? m_overrideAnimatorDefaults?}",
    .roots = Roots::add_on,
    .needs_order = true,
    .expect_whole =
        [](const Document& document, const Property& rows) {
          document.expect_if_last("parameters");
          expect_whole_list(document, rows, "parameters", "syncType");
        },
};

}  // namespace aaslint::unity::components
