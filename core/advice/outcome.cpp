#include "core/advice/outcome.hpp"

#include <algorithm>

namespace aaslint {

Outcome::Outcome(const Analysis& analysis) : analysis_(analysis), requested_(analysis.registry.budget().requested) {
  for (const Registered& item : analysis.registry.all())
    types_.push_back(item.wants_sync() ? item.type() : ParameterType::trigger);
}

void Outcome::take(const Step& step) {
  if (step.action == Action::reorder) {
    last_ = step.parameters.front();
    return;
  }
  const bool retypes = step.action == Action::retype_bool || step.action == Action::sync_as_bool;
  for (const Registered* item : step.parameters) {
    ParameterType& type = types_[analysis_.registry.index_of(*item)];
    requested_ -= sync_cost(type);
    type = retypes ? ParameterType::boolean : ParameterType::trigger;
    requested_ += sync_cost(type);
  }
}

Budget Outcome::count(bool charge_engine_names) const {
  const Registry& registry = analysis_.registry;
  Budget budget;
  const auto offer = [&](const Registered& item) {
    if (const ParameterType type = types_[registry.index_of(item)]; type != ParameterType::trigger) budget.admit(type);
  };
  for (const Registered& item : registry.all()) {
    if (item.status == Status::engine_local && charge_engine_names && budget.used < bit_limit)
      budget.admit(item.type());
    if (&item != last_) offer(item);
  }
  if (last_ != nullptr) offer(*last_);
  return budget;
}

bool Outcome::fits() const {
  // The quick tests keep a plan linear, though it asks after every step.
  if (requested_ > analysis_.max_bits.value_or(requested_) || requested_ >= bit_limit + 32) return false;
  return requested_ < bit_limit - 64 || count(true).demoted == 0;
}

const Registered* Outcome::one_to_move_last() const {
  if (fits()) return nullptr;
  const auto all = analysis_.registry.all();
  const auto wide = std::find_if(all.rbegin(), all.rend(), [&](const Registered& item) {
    return sync_cost(types_[analysis_.registry.index_of(item)]) == 32 && !item.declared_again;
  });
  if (wide == all.rend()) return nullptr;
  Outcome moved = *this;
  moved.last_ = &*wide;
  return moved.fits() ? moved.last_ : nullptr;
}

}  // namespace aaslint
