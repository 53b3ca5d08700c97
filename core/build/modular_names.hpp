#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/model/vrchat_parts.hpp"
#include "core/text/name_map.hpp"

namespace aaslint::build {

/// The names that Modular Avatar's Parameters components give to all that is on and below their objects.
class ModularNames {
 public:
  ModularNames() = default;
  explicit ModularNames(const vrchat::Parts& parts);

  /// What becomes of a name that is used on this object. With no object, it is the descriptor's own, and stays.
  [[nodiscard]] const std::string& at(vrchat::Index object, const std::string& name) const;
  /// Whether any row reaches the object.
  [[nodiscard]] bool reach(vrchat::Index object) const { return scope_of_[object] != vrchat::none; }

 private:
  struct Scope {
    vrchat::Index outer = vrchat::none;
    NameMap<std::string, std::string> names;
  };
  std::vector<Scope> scopes_;
  std::vector<vrchat::Index> scope_of_;
};

/// `NAME$HASH`, which sets a name apart by the path of its object.
std::string private_name(std::string_view name, std::string_view path);

}  // namespace aaslint::build
