#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/runtime/registry.hpp"

namespace aaslint {

/// The synced parameters on their way to other players, each kind in registration order.
struct Packet {
  std::vector<float> floats;
  std::vector<std::int32_t> ints;
  std::vector<std::uint8_t> bytes;  ///< Eight bools each, the first in the lowest bit.

  bool operator==(const Packet&) const = default;
};

/// `values` has one value for each of `registry.all()`.
Packet pack(const Registry& registry, std::span<const double> values);

/// Writes the packet over the synced ones among `values`, as a receiver does.
void unpack(const Registry& registry, const Packet& packet, std::span<double> values);

}  // namespace aaslint
