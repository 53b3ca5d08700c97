#include "core/runtime/wearer.hpp"

#include <algorithm>

namespace aaslint {

Profile default_profile(const Registry& registry) {
  Profile profile;
  for (const Binding& binding : registry.bindings()) {
    if (const auto& defaults = binding.control->defaults) profile.push_back({binding.name, defaults->at(binding.slot)});
  }
  return profile;
}

Wearer::Wearer(const Registry& registry) : registry_(registry) {
  for (const Registered& item : registry.all()) values_.push_back(convert(item.parameter->default_value, item.type()));
  for (const EngineName& engine : engine_names()) {
    if (engine.kind != EngineName::Kind::core_synced) continue;
    const Registered* declared = registry.find(engine.name);
    core_packet_.push_back({std::string(engine.name), declared != nullptr ? values_[registry.index_of(*declared)] : 0});
  }
  store("IsLocal", 1);
}

void Wearer::store(std::string_view name, double value) {
  if (const Registered* item = registry_.find(name)) values_[registry_.index_of(*item)] = convert(value, item->type());
}

bool Wearer::write(std::string_view name, double value) {
  const Registered* item = registry_.find(name);
  if (item == nullptr || item->read_only()) return false;
  store(name, value);
  dirty_ = dirty_ || item->status == Status::synced;
  return true;
}

void Wearer::drive(const EngineName& name, double value) {
  const double typed = convert(value, name.type);
  if (!name.is_core()) {
    write(name.name, typed);
    return;
  }
  store(name.name, typed);
  const auto field = std::ranges::find(core_packet_, name.name, &NamedValue::name);
  if (field != core_packet_.end()) field->value = typed;
  if (name.name == "GestureLeft" || name.name == "GestureRight") {
    store(std::string(name.name) + "Idx", convert(typed, ParameterType::integer));
  }
}

void Wearer::apply(const Profile& profile) {
  for (const NamedValue& saved : profile) write(saved.name, saved.value);
}

Profile Wearer::save() const {
  Profile profile;
  for (const Registered& item : registry_.all()) {
    if (item.saveable()) profile.push_back({item.name(), values_[registry_.index_of(item)]});
  }
  return profile;
}

Packet Wearer::take_packet() {
  dirty_ = false;
  return pack(registry_, values_);
}

std::vector<double> Wearer::seen_by_others(const Packet& packet) const {
  std::vector<double> seen;
  for (const Registered& item : registry_.all()) {
    if (!item.is_core()) {
      seen.push_back(convert(item.parameter->default_value, item.type()));
    } else {
      // Core values arrive with the movement packet or are worked out from it.
      seen.push_back(item.name() == "IsLocal" ? 0 : values_[registry_.index_of(item)]);
    }
  }
  unpack(registry_, packet, seen);
  return seen;
}

}  // namespace aaslint
