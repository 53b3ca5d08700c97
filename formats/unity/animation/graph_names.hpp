#pragma once

#include <tsl/robin_map.h>

#include <string_view>
#include <vector>

#include "core/model/graph.hpp"
#include "core/text/name_index.hpp"
#include "formats/unity/objects/asset_file.hpp"

namespace aaslint::unity {

/// Joins the names of several files, which each number their own, into those of one graph.
class GraphNames {
 public:
  explicit GraphNames(graph::Graph& graph) : graph_(graph) {}

  graph::Index intern(std::string_view text);
  graph::Spot spot(const AssetFile& file, int line) { return {joined(file).index, line}; }
  /// Turns a name as `file` has it into the graph's.
  void adopt(const AssetFile& file, graph::Name& name) {
    const Joined& known = joined(file);
    name = {renumbered_[known.first_name + name.text], {known.index, name.where.line}};
  }

 private:
  struct Joined {
    graph::Index index = graph::none;
    std::size_t first_name = 0;
  };
  const Joined& joined(const AssetFile& file) { return &file == latest_file_ ? latest_ : turn_to(file); }
  const Joined& turn_to(const AssetFile& file);

  graph::Graph& graph_;
  NameIndex known_;
  tsl::robin_map<const void*, Joined, IdHash> files_;
  std::vector<graph::Index> renumbered_;
  const AssetFile* latest_file_ = nullptr;
  Joined latest_;
};

}  // namespace aaslint::unity
