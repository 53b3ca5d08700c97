#include "core/report/simulate.hpp"

#include <fmt/format.h>

#include "core/report/explain.hpp"
#include "core/text/spelling.hpp"

namespace aaslint {
namespace {

const EngineName& engine_name_typed(const std::string& name) {
  if (const EngineName* engine = find_engine_name(name)) return *engine;
  std::vector<std::string_view> names;
  for (const EngineName& engine : engine_names()) names.push_back(engine.name);
  throw InputError(fmt::format("The game does not drive \"{}\".", name),
                   suggest(name, names, "Use --set for a parameter of your own."));
}

std::string why_ignored(const std::string& name, const Registered* target) {
  if (target == nullptr)
    return fmt::format("The profile's {} was passed over: the animator has no such parameter.", name);
  return fmt::format("The write to {} did nothing: {}.", name,
                     target->is_core() ? "the game sets it, so simulate it with --core" : "an animation clip sets it");
}

}  // namespace

Simulation simulate(const Analysis& analysis, std::span<const Event> events) {
  const Registry& registry = analysis.registry;
  Simulation result{.touched = std::vector<bool>(registry.all().size())};
  if (!analysis.avatar.advanced_settings)
    result.remarks.emplace_back("Advanced Settings is off, so none of this applies yet.");
  if (const BlindSpot* spot = analysis.blind.against(Claim::exact))
    result.remarks.push_back(fmt::format("The game may behave otherwise, because {}.", because_of(*spot)));
  Wearer wearer(registry);
  for (const Event& event : events) {
    const std::string& name = event.write.name;
    const Registered* target = registry.find(name);
    if (target != nullptr) result.touched[registry.index_of(*target)] = true;
    if (event.route == Event::Route::engine) {
      wearer.drive(engine_name_typed(name), event.write.value);
    } else if (target == nullptr && event.route == Event::Route::menu) {
      throw unknown_parameter(name, std::array{&analysis});
    } else if (!wearer.write(name, event.write.value)) {
      result.remarks.push_back(why_ignored(name, target));
    }
  }
  result.dirty = wearer.dirty();
  result.packet = wearer.take_packet();
  result.wearer.assign(wearer.values().begin(), wearer.values().end());
  result.others = wearer.seen_by_others(result.packet);
  result.core = wearer.core_packet();
  result.profile = wearer.save();
  return result;
}

}  // namespace aaslint
