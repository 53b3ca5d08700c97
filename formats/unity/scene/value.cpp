#include "formats/unity/scene/value.hpp"

#include <algorithm>
#include <cmath>

#include "core/text/number.hpp"
#include "formats/damage.hpp"

namespace aaslint::unity {

Value Placed::operator[](std::string_view key) const { return {*this, (*component.properties)[key]}; }

bool Placed::enabled() const { return (*this)["m_Enabled"].flag(true); }

std::vector<Value> Value::items() const {
  std::vector<Value> items;
  items.reserve(property_->children.size());
  for (const Property& item : property_->children) {
    if (item.field == property_->field) items.emplace_back(*owner_, item);
  }
  return items;
}

std::optional<Value> Value::managed() const {
  const Property* block = owner_->component.properties->managed(*property_);
  if (block == nullptr) return std::nullopt;
  return Value(*owner_, *block);
}

double Value::number(double if_absent) const {
  if (text().empty()) return present() ? 0 : if_absent;
  const auto value = parse_number<double>(text());
  if (!value) throw InputError(damaged("Unity would have written a number here", property_->line).in(file().name));
  return static_cast<float>(*value);
}

int Value::integer(int if_absent) const {
  if (text().empty()) return present() ? 0 : if_absent;
  const auto value = parse_number<int>(text());
  if (!value)
    throw InputError(damaged("Unity would have written a whole number here", property_->line).in(file().name));
  return *value;
}

std::vector<Placed::Hop>::const_iterator Value::hop() const {
  return std::ranges::find(owner_->route, &file(), [](const Placed::Hop& hop) { return &hop.hierarchy->file(); });
}

Lineage Value::object() const {
  auto at = hop();
  if (at == owner_->route.end() || !reference().guid.empty()) return {};
  Hierarchy::Effort effort(file());
  Lineage lineage = at->hierarchy->lineage_of(unsigned_id(reference().id), effort);
  if (lineage.empty()) return {};
  while (++at != owner_->route.end()) lineage = at->hierarchy->lift(at->instance, std::move(lineage), effort);
  return is_removed(lineage) ? Lineage() : lineage;
}

FileId Value::component_id() const {
  auto at = hop();
  if (at == owner_->route.end() || reference().is_null() || !reference().guid.empty()) return 0;
  FileId id = at->hierarchy->without_alias(unsigned_id(reference().id));
  while (++at != owner_->route.end())
    id = Hierarchy::lifted_id(id, at->hierarchy->file().scene.instances[at->instance]);
  return id;
}

}  // namespace aaslint::unity
