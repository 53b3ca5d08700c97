#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/graph.hpp"
#include "core/text/name_index.hpp"
#include "formats/unity/yaml/node.hpp"

namespace aaslint::unity {

/// One place where a file spells a parameter's name, whether or not the game would ever get there.
struct Mention {
  enum class Role : std::uint8_t {
    declaration,
    condition,
    tree,
    state_number,  ///< Speed, time or cycle offset.
    state_mirror,
    driver_target,
    driver_operand,
    vrchat_driver,
    curve,  ///< In m_FloatCurves or m_EditorCurves.
  };
  graph::Index name = 0;     ///< In Mentions::names.
  std::uint32_t offset = 0;  ///< Of the scalar as it is written, quotes included.
  std::uint32_t size = 0;
  int line = 0;
  Role role = Role::declaration;
  bool stale = false;  ///< Its object's type or operator does not read this field.
};

struct Mentions {
  std::vector<std::string> names;
  std::vector<Mention> all;
};

/// Fills the index of one file.
class MentionIndexer {
 public:
  explicit MentionIndexer(Mentions& out) : out_(out) {}

  /// The result has the name's place in this file's list, and no file.
  graph::Name note(const Node& name, Mention::Role role);
  /// For a field that is not read, and is mostly empty.
  void note_stale(const Node& name, Mention::Role role);
  /// For a name that is not one of this animator's parameters.
  graph::Name intern(const Node& name);

 private:
  Mentions& out_;
  NameIndex known_;
  graph::Index latest_ = 0;
  std::string scratch_;
};

}  // namespace aaslint::unity
