#include "core/runtime/packet.hpp"

namespace aaslint {

Packet pack(const Registry& registry, std::span<const double> values) {
  Packet packet;
  packet.bytes.resize(static_cast<std::size_t>(registry.budget().bytes()));
  std::size_t bit = 0;
  for (const Registered& item : registry.all()) {
    if (item.status != Status::synced) continue;
    const double value = values[registry.index_of(item)];
    if (item.type() == ParameterType::floating) {
      packet.floats.push_back(static_cast<float>(value));
    } else if (item.type() == ParameterType::integer) {
      packet.ints.push_back(static_cast<std::int32_t>(value));
    } else {
      if (value != 0) packet.bytes[bit / 8] |= static_cast<std::uint8_t>(1U << (bit % 8));
      ++bit;
    }
  }
  return packet;
}

void unpack(const Registry& registry, const Packet& packet, std::span<double> values) {
  std::size_t next_float = 0;
  std::size_t next_int = 0;
  std::size_t bit = 0;
  for (const Registered& item : registry.all()) {
    if (item.status != Status::synced) continue;
    double& value = values[registry.index_of(item)];
    if (item.type() == ParameterType::floating) {
      value = packet.floats.at(next_float++);
    } else if (item.type() == ParameterType::integer) {
      value = packet.ints.at(next_int++);
    } else {
      value = (unsigned{packet.bytes.at(bit / 8)} >> (bit % 8)) & 1U;
      ++bit;
    }
  }
}

}  // namespace aaslint
