#include <algorithm>

#include "formats/unity/scene/hierarchy.hpp"
#include "formats/unity/yaml/classes.hpp"

namespace aaslint::unity {

Hierarchy::Names Hierarchy::index_names() const {
  Names names;
  for (const GameObject& object : scene_.objects) names.emplace(scene_.name_of(object), Named{object.id});
  for (std::size_t index = 0; index < sources_.size(); ++index) {
    for (const Modification& change : scene_.instances[index].modifications) {
      if (change.path == "m_Name") names.emplace(change.value, Named{change.target, index});
    }
  }
  return names;
}

std::vector<Lineage> Hierarchy::objects_named(std::string_view name, Effort& effort) const {
  std::vector<Lineage> found;
  const auto [first, last] = names_.get([&] { return index_names(); }).equal_range(name);
  std::for_each(first, last, [&](const auto& entry) {
    const Named& named = entry.second;
    found.push_back(named.instance ? lineage_in_instance(*named.instance, named.id, classes::game_object, effort)
                                   : lineage_of(named.id, effort));
  });
  effort.step(sources_.size());
  for (std::size_t index = 0; index < sources_.size(); ++index) {
    if (!sources_[index].hierarchy) continue;
    for (Lineage& inner : sources_[index].hierarchy->objects_named(name, effort))
      found.push_back(lift(index, std::move(inner), effort));
  }
  std::erase_if(found, [&](const Lineage& object) {
    return object.empty() || object.front().name != name || is_removed(object);
  });
  return found;
}

}  // namespace aaslint::unity
