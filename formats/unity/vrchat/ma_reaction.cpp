#include "formats/unity/vrchat/parts_reader.hpp"

namespace aaslint::unity::components {
namespace {

/// The path of the object that a row acts on. Nothing if there is no such object.
std::optional<std::string> target_of(const Value& reference, PartsReader& reader) {
  const std::string& path = reference["referencePath"].text();
  if (path.empty()) return std::nullopt;
  if (const Lineage object = reference["targetObject"].object(); reader.scope.contains(object))
    return reader.path_of(object);
  constexpr std::string_view avatar_root = "$$$AVATAR_ROOT$$$";
  if (path == avatar_root) return "";
  return reader.may_have_object(path) ? std::optional(path) : std::nullopt;
}

}  // namespace

void read_reaction(const Placed& component, PartsReader& reader) {
  const bool depends_on_meshes = component.is(ma_mesh_reaction);
  vrchat::Reaction reaction{reader.object(component), !depends_on_meshes, depends_on_meshes, {}, component.where()};
  if (!depends_on_meshes) {
    for (const std::string_view list : {"m_objects", "m_shapes"}) {
      for (const Value& row : component[list].items()) {
        const std::optional<std::string> target = target_of(row["Object"], reader);
        reaction.has_target = reaction.has_target || target;
        if (target && row["Active"].present()) reaction.toggled_paths.push_back(*target);
      }
    }
  }
  reader.parts.modular_avatar.reactions.push_back(std::move(reaction));
}

/// The object toggle, the shape changer and the material setter.
const ComponentType ma_reaction{
    .name = "Modular Avatar reaction",
    .scripts = {{"a162bb8ec7e24a5abcf457887f1df3fa"_guid},
                {"2db441f589c3407bb6fb5f02ff8ab541"_guid},
                {"0adf335711644e34b6c635e94ae61fa7"_guid}},
    .fields =
        "m_objects{Object{referencePath targetObject} Active} m_shapes{Object{referencePath targetObject} Active}",
    .roots = Roots::add_on,
    .needs_order = true,
};

/// The material swap and the mesh cutter.
const ComponentType ma_mesh_reaction{
    .name = "Modular Avatar reaction",
    .scripts = {{"b259b73280ead4e4fbbdafc5e29175d1"_guid}, {"762726b8618cac7419e39bdc2b572b3d"_guid}},
    .roots = Roots::add_on,
    .needs_order = true,
};

}  // namespace aaslint::unity::components
