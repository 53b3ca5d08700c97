#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/animator.hpp"
#include "core/model/menu.hpp"
#include "core/model/parameter.hpp"
#include "core/model/pinned.hpp"
#include "core/text/name_index.hpp"

namespace aaslint {

inline constexpr int bit_limit = 3200;

/// In the order in which they are tried.
enum class Status : std::uint8_t {
  invalid,
  duplicate,
  core_synced,
  core_local,
  curve,
  local,
  trigger,
  engine_local,
  synced,
  demoted,
};

std::string_view name_of(Status status);
int sync_cost(ParameterType type);

struct Budget {
  int used = 0;
  int requested = 0;  ///< `used`, plus what the demoted would cost.
  int floats = 0;
  int ints = 0;
  int bools = 0;
  int demoted = 0;

  [[nodiscard]] int free() const { return used < bit_limit ? bit_limit - used : 0; }
  [[nodiscard]] int bytes() const { return (bools + 7) / 8; }

  /// Offers the next parameter to the cap, and says whether it syncs.
  bool admit(ParameterType type);
};

/// A parameter as the game sees it after loading the avatar.
struct Registered {
  const Parameter* parameter = nullptr;
  const MenuEntry* control = nullptr;  ///< The first one that expects this name.
  int bits = 0;
  int bits_so_far = 0;  ///< Including its own.
  Status status = Status::invalid;
  bool declared_again = false;

  [[nodiscard]] const std::string& name() const { return parameter->name; }
  [[nodiscard]] ParameterType type() const { return parameter->type; }
  [[nodiscard]] bool is_core() const { return status == Status::core_synced || status == Status::core_local; }
  [[nodiscard]] bool read_only() const { return is_core() || status == Status::curve; }
  /// False for an empty or repeated name, which nothing can address.
  [[nodiscard]] bool stands() const { return status != Status::invalid && status != Status::duplicate; }
  [[nodiscard]] bool wants_sync() const { return status == Status::synced || status == Status::demoted; }
  [[nodiscard]] bool saveable() const { return control != nullptr && stands() && !read_only(); }
};

/// One name that a menu control writes.
struct Binding {
  const MenuEntry* control = nullptr;
  std::size_t slot = 0;  ///< Which of the control's suffixes.
  std::string name;
  const Registered* target = nullptr;          ///< Null when the name is missing.
  const MenuEntry* earlier_control = nullptr;  ///< The first to write the name, if that is another one.
};

/// The game's registration of an avatar's parameters. It refers to its arguments, which must outlive it.
class Registry : Pinned {
 public:
  Registry(const Animator& animator, std::span<const MenuEntry> menu);
  /// `animated` is empty, or says of each parameter whether a clip animates it.
  Registry(std::span<const Parameter> parameters, std::span<const MenuEntry> menu,
           const std::vector<bool>& animated = {});
  /// The parameters of one that has no menu, under `menu`.
  Registry(const Registry& unbound, std::span<const MenuEntry> menu);

  [[nodiscard]] std::span<const Registered> all() const { return registered_; }
  [[nodiscard]] const Budget& budget() const { return budget_; }
  [[nodiscard]] const Registered* find(std::string_view name) const;
  [[nodiscard]] std::size_t index_of(const Registered& item) const {
    return static_cast<std::size_t>(&item - registered_.data());
  }

  /// In the menu's order.
  [[nodiscard]] std::span<const Binding> bindings() const { return bindings_; }
  [[nodiscard]] std::span<const Binding> bindings_of(const MenuEntry& control) const;

  [[nodiscard]] std::vector<std::string_view> names() const;
  [[nodiscard]] std::vector<std::string_view> demoted() const;
  [[nodiscard]] std::vector<std::string_view> saveable() const;
  [[nodiscard]] std::vector<std::string_view> missing() const;

 private:
  void bind(std::span<const MenuEntry> menu);

  std::vector<Registered> registered_;
  std::shared_ptr<const NameIndex> by_name_;
  std::vector<Binding> bindings_;
  Budget budget_;
};

}  // namespace aaslint
