#include "core/runtime/registry.hpp"

#include <algorithm>
#include <array>

#include "core/runtime/core_names.hpp"
#include "core/runtime/curves.hpp"
#include "core/text/name_map.hpp"

namespace aaslint {
namespace {

/// Status::synced here means only that the parameter is offered to the cap.
Status status_before_cap(const Parameter& parameter, bool animated) {
  const EngineName* engine = find_engine_name(parameter.name);
  if (engine != nullptr && engine->kind == EngineName::Kind::core_synced) return Status::core_synced;
  if (engine != nullptr && engine->kind == EngineName::Kind::core_local) return Status::core_local;
  if (animated || parameter.curve_controlled) return Status::curve;
  if (parameter.name.starts_with('#')) return Status::local;
  if (parameter.type == ParameterType::trigger) return Status::trigger;
  return engine != nullptr ? Status::engine_local : Status::synced;
}

template <class Predicate>
std::vector<std::string_view> names_where(std::span<const Registered> all, Predicate wanted) {
  std::vector<std::string_view> names;
  for (const Registered& item : all) {
    if (wanted(item)) names.emplace_back(item.name());
  }
  return names;
}

}  // namespace

std::string_view name_of(Status status) {
  static constexpr std::array<std::string_view, 10> names{"invalid", "duplicate", "core-synced", "core-local",
                                                          "curve",   "local",     "trigger",     "engine-local",
                                                          "synced",  "demoted"};
  return names.at(static_cast<std::size_t>(status));
}

int sync_cost(ParameterType type) {
  if (type == ParameterType::trigger) return 0;
  return type == ParameterType::boolean ? 1 : 32;
}

bool Budget::admit(ParameterType type) {
  requested += sync_cost(type);
  // The game tests before it adds, so the last one in may overshoot.
  if (used >= bit_limit) {
    ++demoted;
    return false;
  }
  used += sync_cost(type);
  floats += type == ParameterType::floating ? 1 : 0;
  ints += type == ParameterType::integer ? 1 : 0;
  bools += type == ParameterType::boolean ? 1 : 0;
  return true;
}

Registry::Registry(const Animator& animator, std::span<const MenuEntry> menu)
    : Registry(animator.parameters, menu, animated_by_clips(animator)) {}

Registry::Registry(std::span<const Parameter> parameters, std::span<const MenuEntry> menu,
                   const std::vector<bool>& animated) {
  registered_.reserve(parameters.size());
  const auto by_name = std::make_shared<NameIndex>();
  by_name->reserve(parameters.size());
  for (const Parameter& parameter : parameters) {
    Status status = Status::invalid;
    if (!parameter.name.empty()) {
      const auto [first, fresh] = by_name->add(parameter.name, registered_, &Registered::name);
      status = fresh ? status_before_cap(parameter, !animated.empty() && animated[first]) : Status::duplicate;
      if (!fresh) registered_[first].declared_again = true;
    }
    Registered& item = registered_.emplace_back(Registered{.parameter = &parameter, .status = status});
    if (item.status == Status::synced && !budget_.admit(parameter.type)) item.status = Status::demoted;
    item.bits = item.status == Status::synced ? sync_cost(parameter.type) : 0;
    item.bits_so_far = budget_.used;
  }
  by_name_ = by_name;
  bind(menu);
}

Registry::Registry(const Registry& unbound, std::span<const MenuEntry> menu)
    : registered_(unbound.registered_), by_name_(unbound.by_name_), budget_(unbound.budget_) {
  bind(menu);
}

void Registry::bind(std::span<const MenuEntry> menu) {
  bindings_.reserve(menu.size());
  for (const MenuEntry& entry : menu) {
    std::size_t slot = 0;
    each_expected_name(entry, [&](std::string&& name) { bindings_.push_back({&entry, slot++, std::move(name)}); });
  }
  NameMap<const MenuEntry*> first_to_miss;
  for (Binding& binding : bindings_) {
    if (const auto place = by_name_->find(binding.name, registered_, &Registered::name)) {
      Registered& target = registered_[*place];
      binding.target = &target;
      binding.earlier_control = target.control;
      if (target.control == nullptr) target.control = binding.control;
    } else if (const auto [first, fresh] = first_to_miss.emplace(binding.name, binding.control); !fresh) {
      binding.earlier_control = first->second;
    }
  }
}

const Registered* Registry::find(std::string_view name) const {
  const auto place = by_name_->find(name, registered_, &Registered::name);
  return place ? &registered_[*place] : nullptr;
}

std::span<const Binding> Registry::bindings_of(const MenuEntry& control) const {
  const auto first = std::ranges::lower_bound(bindings_, &control, {}, &Binding::control);
  const auto last = std::find_if(first, bindings_.end(), [&](const Binding& next) { return next.control != &control; });
  return {first, last};
}

std::vector<std::string_view> Registry::names() const {
  return names_where(registered_, [](const Registered& item) { return item.stands(); });
}

std::vector<std::string_view> Registry::demoted() const {
  return names_where(registered_, [](const Registered& item) { return item.status == Status::demoted; });
}

std::vector<std::string_view> Registry::saveable() const {
  return names_where(registered_, [](const Registered& item) { return item.saveable(); });
}

std::vector<std::string_view> Registry::missing() const {
  std::vector<std::string_view> names;
  for (const Binding& binding : bindings_) {
    if (binding.target == nullptr && binding.earlier_control == nullptr) names.emplace_back(binding.name);
  }
  return names;
}

}  // namespace aaslint
