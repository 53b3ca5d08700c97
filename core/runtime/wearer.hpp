#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/runtime/core_names.hpp"
#include "core/runtime/packet.hpp"
#include "core/runtime/registry.hpp"

namespace aaslint {

struct NamedValue {
  std::string name;
  double value = 0;

  bool operator==(const NamedValue&) const = default;
};

using Profile = std::vector<NamedValue>;

/// What the menu's own Default profile sets.
Profile default_profile(const Registry& registry);

/// The avatar on its wearer's client: the animator's values, and what goes out to the others.
class Wearer {
 public:
  explicit Wearer(const Registry& registry);

  /// The route of the menu, profiles, drivers and OSC. False when the game ignores the write.
  bool write(std::string_view name, double value);
  /// The engine's own route.
  void drive(const EngineName& name, double value);

  void apply(const Profile& profile);
  [[nodiscard]] Profile save() const;

  [[nodiscard]] bool dirty() const { return dirty_; }
  Packet take_packet();
  /// The 12 values of the movement packet, whether or not the animator declares them.
  [[nodiscard]] const std::vector<NamedValue>& core_packet() const { return core_packet_; }

  /// One for each of `registry.all()`.
  [[nodiscard]] std::span<const double> values() const { return values_; }
  /// The same on another player's client, once `packet` has arrived.
  [[nodiscard]] std::vector<double> seen_by_others(const Packet& packet) const;

 private:
  void store(std::string_view name, double value);

  const Registry& registry_;
  std::vector<double> values_;  ///< For synced parameters this is the outbound cache too: the two never differ.
  std::vector<NamedValue> core_packet_;
  bool dirty_ = false;
};

}  // namespace aaslint
