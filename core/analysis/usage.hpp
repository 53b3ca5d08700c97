#pragma once

#include <tsl/robin_set.h>

#include <span>
#include <string>
#include <vector>

#include "core/model/avatar.hpp"
#include "core/runtime/registry.hpp"

namespace aaslint {

/// Who reads and who writes each parameter. Every rule and command asks here.
class Usage {
 public:
  using Uses = std::span<const Use* const>;

  /// `external` holds patterns for the names that OSC or mods write.
  Usage(const Avatar& avatar, const Registry& registry, std::span<const std::string> external);

  [[nodiscard]] Uses reads(const Registered& item) const { return slice(2 * registry_.index_of(item)); }
  [[nodiscard]] Uses writes(const Registered& item) const { return slice(2 * registry_.index_of(item) + 1); }
  /// Uses of names that the animator lacks, the menu's aside.
  [[nodiscard]] Uses undeclared() const { return undeclared_; }

  /// Whether the animator declares the name, or anything uses it.
  [[nodiscard]] bool is_taken(std::string_view name) const {
    return registry_.find(name) != nullptr || undeclared_names_.contains(name);
  }

  /// Whether finding no reader proves that there is none.
  [[nodiscard]] bool sees_all_reads() const { return sees_all_reads_; }
  [[nodiscard]] bool sees_all_writes() const { return sees_all_writes_; }

 private:
  [[nodiscard]] Uses slice(std::size_t slot) const {
    return Uses(sorted_).subspan(starts_[slot], starts_[slot + 1] - starts_[slot]);
  }
  void imply_writes(std::span<const std::string> external);

  const Registry& registry_;
  std::vector<Use> implied_;        ///< The writes of the menu, the game and outside programs.
  std::vector<const Use*> sorted_;  ///< By parameter, reads before writes.
  std::vector<std::size_t> starts_;
  std::vector<const Use*> undeclared_;
  tsl::robin_set<std::string_view> undeclared_names_;
  bool sees_all_reads_ = false;
  bool sees_all_writes_ = false;
};

/// What the control sends to each of its parameters.
Values values_of(const MenuEntry& control);
Use write_of(const Binding& binding);

}  // namespace aaslint
