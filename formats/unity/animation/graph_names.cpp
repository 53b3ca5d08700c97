#include "formats/unity/animation/graph_names.hpp"

namespace aaslint::unity {

graph::Index GraphNames::intern(std::string_view text) {
  const auto [index, fresh] = known_.add(text, graph_.names);
  if (fresh) graph_.names.emplace_back(text);
  return index;
}

const GraphNames::Joined& GraphNames::turn_to(const AssetFile& file) {
  const auto [known, fresh] =
      files_.emplace(&file, Joined{static_cast<graph::Index>(graph_.files.size()), renumbered_.size()});
  if (fresh) {
    graph_.files.push_back(file.name);
    for (const std::string& name : file.animation.mentions.names) renumbered_.push_back(intern(name));
  }
  latest_file_ = &file;
  return latest_ = known->second;
}

}  // namespace aaslint::unity
