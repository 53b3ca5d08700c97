#include "formats/unity/scene/writers.hpp"

#include <algorithm>

#include "core/text/number.hpp"
#include "formats/damage.hpp"

namespace aaslint::unity {
namespace {

bool is_among(double value, std::initializer_list<int> choices) {
  return std::ranges::find(choices, value) != choices.end();
}

class ComponentUses {
 public:
  ComponentUses(const Placed& placed, std::uint64_t avatar_root, std::vector<Use>& uses)
      : placed_(placed),
        fields_(*placed.component.properties),
        avatar_root_(avatar_root),
        uses_(uses),
        place_(std::make_shared<const Place>(Place{.owner = std::string(placed.lineage.front().name)})) {}

  void stream() {
    for (const Property& entry : fields_["entries"].children) {
      const double target_type = number(entry["targetType"]);
      if (target_type != 2 && !(target_type == 0 && placed_.points_at(entry["target"], avatar_root_))) continue;
      const double application = number(entry["applicationType"]);
      const bool source_is_switch = is_among(
          number(entry["type"]),
          {20, 30, 31, 210, 220, 230, 260, 310, 320, 600, 1120, 1710, 1720, 1902, 1903, 2000, 3000, 3001, 3002, 90010});
      const bool compares = is_among(application, {91, 101, 111, 121, 131});
      const bool on_or_off = compares || (application == 0 && source_is_switch);
      write(Actor::stream, entry["parameterName"], on_or_off ? Values::zero_or_one() : Values{},
            is_among(application, {10, 30, 50, 70}));
    }
  }

  void trigger() {
    // The fields of the mode that is off are stale.
    if (number(fields_["useAdvancedTrigger"]) == 0) {
      return write(Actor::trigger, fields_["settingName"], Values::exactly(number(fields_["settingValue"])), false);
    }
    for (const std::string_view list : {"enterTasks", "exitTasks"}) {
      for (const Property& task : fields_[list].children) {
        const double method = number(task["updateMethod"]);
        Values values;
        if (method == 1) values = Values::exactly(number(task["settingValue"]));
        if (method == 4) values = Values::zero_or_one();
        write(Actor::trigger, task["settingName"], values, is_among(method, {2, 3, 4}));
      }
    }
    for (const Property& task : fields_["stayTasks"].children) {
      const double method = number(task["updateMethod"]);
      const Values values =
          is_among(method, {1, 4}) ? Values::between(number(task["minValue"]), number(task["maxValue"])) : Values{};
      write(Actor::trigger, task["settingName"], values, is_among(method, {2, 3}));
    }
  }

  void driver() {
    const std::vector<Property>& animators = fields_["animators"].children;
    const std::vector<Property>& names = fields_["animatorParameters"].children;
    const std::vector<Property>& types = fields_["animatorParameterType"].children;
    for (std::size_t slot = 0; slot < std::min(animators.size(), names.size()); ++slot) {
      const bool idle = names[slot].text == "-none-" || (slot < types.size() && number(types[slot]) < 0);
      if (!idle && placed_.points_at(animators[slot], avatar_root_))
        write(Actor::component_driver, names[slot], {}, false);
    }
  }

 private:
  [[nodiscard]] double number(const Property& property) const { return number_of(placed_, property); }

  void write(Actor actor, const Property& name, const Values& values, bool also_reads) {
    // Other players' clients remove streams and triggers.
    Use use{.parameter = name.text,
            .actor = actor,
            .wearer_only = actor != Actor::component_driver,
            .place = place_,
            .where = placed_.where(name)};
    if (also_reads) uses_.push_back(use);
    use.writes = true;
    use.values = values;
    uses_.push_back(std::move(use));
  }

  const Placed& placed_;
  const Property& fields_;
  std::uint64_t avatar_root_;
  std::vector<Use>& uses_;
  std::shared_ptr<const Place> place_;
};

}  // namespace

double number_of(const Placed& component, const Property& property) {
  if (property.text.empty()) return 0;
  const auto value = parse_number<double>(property.text);
  if (!value)
    throw InputError(
        damaged("Unity would have written a number here", property.line).in(component.file_of(property).name));
  return static_cast<float>(*value);
}

void add_component_uses(const Placed& component, std::uint64_t avatar_root, std::vector<Use>& uses) {
  ComponentUses reader(component, avatar_root, uses);
  if (component.component.kind == ComponentKind::stream) reader.stream();
  if (component.component.kind == ComponentKind::trigger) reader.trigger();
  if (component.component.kind == ComponentKind::driver) reader.driver();
}

}  // namespace aaslint::unity
