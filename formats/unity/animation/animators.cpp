#include "formats/unity/animation/animators.hpp"

#include <algorithm>

#include "core/model/limits.hpp"

#include "formats/damage.hpp"
#include "formats/unity/animation/stock.hpp"
#include "formats/unity/animation/walker.hpp"
#include "formats/unity/yaml/classes.hpp"

namespace aaslint::unity {
namespace {

ClipSwaps swaps_of(const OverrideController& overrides, const AssetFile* file, AssetStore& store) {
  ClipSwaps swaps;
  for (const auto& [original, replacement] : overrides.clips) {
    if (replacement.target.is_null()) continue;
    const Origin played{file, replacement};
    if (!original.target.guid.empty()) swaps.by_guid.emplace(original.target, played);
    // A controller refers to a clip in its own file without a GUID, so such a clip is known only by its address.
    if (original.target.id == FileId{classes::clip} * classes::main_object_factor && !original.target.guid.empty())
      continue;
    const AssetFile* holder = original.target.guid.empty() ? file : store.resolve(original.target.guid).file;
    if (const AnimationObject* clip = holder != nullptr ? holder->animation.find(original.target.id) : nullptr)
      swaps.embedded.emplace(clip, played);
  }
  return swaps;
}

/// Follows override controllers down to the controller, and walks that.
bool resolve_chain(Origin origin, AssetStore& store, Animator& out) {
  Linker linker(store, out);
  std::vector<ClipSwaps> swaps;
  std::vector<const OverrideController*> chain;
  while (!origin.link.target.is_null()) {
    const Target target = linker.follow(origin);
    if (const auto* controller = target.as<Controller>()) {
      walk_controller(*target.file, *controller, swaps, linker, out);
      return true;
    }
    const auto* overrides = target.as<OverrideController>();
    if (overrides == nullptr) {
      const StockAsset stock = target.left_no_trace() ? stock_asset(origin.link.target.guid) : StockAsset::none;
      if (stock == StockAsset::override_controller) {
        origin.link.target = stock_controller;
        continue;
      }
      if (stock == StockAsset::controller) {
        walk_stock_controller(swaps, linker, out);
        return true;
      }
      linker.lacks(origin, target, "controller");
      return false;
    }
    if (std::ranges::find(chain, overrides) != chain.end() || chain.size() == limits::nesting) {
      linker.report(
          origin.file,
          chain.size() == limits::nesting
              ? too_deep(origin.link.line)
              : InputError("This override controller is in a cycle: it is based on itself.",
                           "Select it in Unity, and put a real controller in its Controller slot.", origin.where()));
      return false;
    }
    chain.push_back(overrides);
    out.overrides.push_back(target.file->name);
    swaps.push_back(swaps_of(*overrides, target.file, store));
    origin = {target.file, overrides->controller};
  }
  linker.report(origin.file, {"This override controller has no controller.",
                              "Select it in Unity, and put a controller in its Controller slot.", origin.where()});
  return false;
}

std::shared_ptr<const Animator> load_animator(const Origin& origin, AssetStore& store) {
  auto animator = std::make_shared<Animator>();
  animator->read = resolve_chain(origin, store, *animator);
  return animator;
}

}  // namespace

std::shared_ptr<const Animator> Animators::behind(const Origin& overrides) {
  Origin origin = overrides;
  if (origin.link.target.is_null()) origin.link.target = stock_controller;
  const Reference& target = origin.link.target;
  // A fault in the reference itself points at the avatar that holds it, so that result is not shared.
  const Resolved* resolved = target.guid.empty() ? nullptr : &store_.resolve(target.guid);
  const AnimationObject* object =
      resolved != nullptr && resolved->file != nullptr ? resolved->file->animation.find(target.id) : nullptr;
  if (as_kind<Controller>(object) == nullptr && as_kind<OverrideController>(object) == nullptr)
    return load_animator(origin, store_);
  // Only the way through its GUID meets a file's twin.
  return (resolved->twin || resolved->clash ? with_twins_ : shared_).get(object, [&] {
    return load_animator(origin, store_);
  });
}

std::shared_ptr<const Animator> Animators::of_file(const AssetFile& file) {
  if (const FileId main = file.animation.main_controller; main != 0)
    return shared_.get(file.animation.find(main), [&] { return load_animator({&file, {{{}, main}}}, store_); });
  const Problem problem = file.problem ? *file.problem : cut_short("it holds no controller").in(file.name);
  return std::make_shared<const Animator>(Animator{.read = false, .problems = {problem}});
}

std::shared_ptr<const Animator> Animators::playing(const Origin& motion) {
  auto animator = std::make_shared<Animator>();
  Linker linker(store_, *animator);
  // It is all that its component adds, so it cannot be done without.
  if (const Target target = linker.follow(motion); target.file == nullptr) linker.lacks(motion, target, "blend tree");
  walk_motion(motion, linker, *animator);
  return animator;
}

std::optional<IdleController> Animators::idle(const Origin& controller) {
  Animator unreported;
  const Target target = Linker(store_, unreported).follow(controller);
  const auto* found = target.as<Controller>();
  if (found == nullptr) return std::nullopt;
  IdleController idle{target.file->name};
  for (const Parameter& parameter : found->parameters) idle.names.push_back(parameter.name);
  return idle;
}

}  // namespace aaslint::unity
