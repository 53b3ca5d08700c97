#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <vector>

#include "core/analysis/use_list.hpp"
#include "core/model/avatar.hpp"
#include "core/runtime/registry.hpp"

namespace aaslint {

/// Who reads and who writes each parameter. Every rule and command asks here.
class Usage {
 public:
  using Uses = std::span<const Use* const>;

  /// `in_layers` must outlive it. `external` holds patterns for the names that OSC or mods write.
  Usage(const Avatar& avatar, const Registry& registry, const UseList& in_layers,
        std::span<const std::string> external);

  [[nodiscard]] Uses reads(const Registered& item) const { return slice(2 * registry_.index_of(item)); }
  [[nodiscard]] Uses writes(const Registered& item) const { return slice(2 * registry_.index_of(item) + 1); }
  /// Whether the config says that an outside program uses it.
  [[nodiscard]] bool is_external(const Registered& item) const { return external_[registry_.index_of(item)]; }
  /// Uses of names that the animator lacks, the menu's aside. The empty name is one.
  [[nodiscard]] Uses undeclared() const { return undeclared_; }

  /// What VRChat's drivers would write once ported. They are not among `writes`.
  [[nodiscard]] Uses dormant_writes() const { return dormant_writes_; }

 private:
  [[nodiscard]] Uses slice(std::size_t slot) const {
    return Uses(sorted_).subspan(starts_[slot], starts_[slot + 1] - starts_[slot]);
  }
  void imply_writes(std::span<const std::string> external);
  void sort(std::initializer_list<const UseList*> lists);

  const Registry& registry_;
  UseList implied_;
  UseList by_components_;
  std::vector<const Use*> sorted_;  ///< By parameter, reads before writes.
  std::vector<std::uint32_t> starts_;
  std::vector<bool> external_;
  std::vector<const Use*> undeclared_;
  std::vector<const Use*> dormant_writes_;
};

/// A curve names its object by a path, which is not followed, so one such curve counts for every trigger.
bool clips_animate_triggers(const Animator& animator);

/// What the control sends to each of its parameters.
Values values_of(const MenuEntry& control);
Use write_of(const Binding& binding);

}  // namespace aaslint
