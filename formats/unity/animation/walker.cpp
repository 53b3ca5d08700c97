#include "formats/unity/animation/walker.hpp"

#include <isa-l/crc.h>

#include <algorithm>

#include "core/model/limits.hpp"
#include "core/runtime/core_names.hpp"
#include "core/text/wording.hpp"
#include "formats/damage.hpp"
#include "formats/unity/animation/stock.hpp"

namespace aaslint::unity {
namespace {

class Walker {
 public:
  Walker(std::span<const ClipSwaps> swaps, Linker& linker, Animator& out) : swaps_(swaps), linker_(linker), out_(out) {}

  /// It reads all its parameters, and none of them can be animated. Its overrides only have to be readable.
  void walk_stock() {
    out_.is_stock = true;
    out_.parameters.assign(stock_parameters().begin(), stock_parameters().end());
    place_ = std::make_shared<const Place>(Place{.owner = "the stock controller"});
    for (const Parameter& parameter : out_.parameters) {
      const Comparison test = parameter.type == ParameterType::floating ? Comparison::greater : Comparison::is_true;
      out_.uses.push_back({.parameter = parameter.name, .condition = {test}, .place = place_});
    }
    play_stock_replacements();
    out_.unread_motions.clear();
  }

  void walk(const AssetFile& file, const Controller& controller) {
    out_.parameters = controller.parameters;
    declared_.reserve(out_.parameters.size());
    for (Parameter& parameter : out_.parameters) {
      parameter.where.file = file.name;
      declared_.emplace(parameter.name, &parameter);
    }
    played_in_.reserve(file.animation.objects.size());
    for (const Layer& layer : controller.layers) {
      layer_ = layer.name;
      if (layer.synced_to < 0) machine({&file, layer.machine});
    }
    // A synced layer replays another's states, with motions and behaviours of its own.
    for (const Layer& layer : controller.layers) {
      if (layer.synced_to < 0) continue;
      layer_ = layer.name;
      for (const auto& [state, own] : layer.own_motions) {
        if (revisit({&file, state})) motion({&file, own});
      }
      for (const auto& [state, own] : layer.own_behaviours) {
        if (revisit({&file, state})) behaviour({&file, own});
      }
    }
  }

 private:
  void enter(const std::string& state) {
    place_ = std::make_shared<const Place>(Place{layer_, state});
    place_begins_ = out_.uses.size();
    ++place_number_;
  }

  /// Whether to go into a tree or clip. Each state that shares one lists its uses, but only within a bound, since
  /// many states that share a large tree would cost their product.
  bool is_due(const AnimationObject* motion) {
    const auto [latest, fresh] = played_in_.try_emplace(motion, place_number_);
    if (fresh) return true;
    if (latest->second == place_number_ || replays_left_ == 0) return false;
    --replays_left_;
    latest.value() = place_number_;
    return true;
  }

  /// The built-in assets do not say which clips they hold, but Unity offers an override only for a clip that is played.
  void play_stock_replacements() {
    if (std::exchange(stock_replacements_played_, true)) return;
    for (const ClipSwaps& swaps : swaps_) {
      for (const auto& [original, replacement] : swaps.by_guid) {
        if (stock_asset(original.guid) == StockAsset::clip)
          motion({replacement.file, {original, replacement.link.line}});
      }
    }
  }

  /// False for a state that no layer holds any more.
  bool revisit(const Origin& origin) {
    const Target target = linker_.follow(origin);
    const auto* state = target.as<State>();
    if (state == nullptr || !visited_.contains(target.object)) return false;
    enter(state->name);
    return true;
  }

  template <class Kind>
  Target expect(const Origin& origin, std::string_view what) {
    const Target target = linker_.follow(origin);
    if (target.as<Kind>() != nullptr) return target;
    if (!origin.link.target.is_null()) linker_.lacks(origin, target, what);
    return {};
  }

  /// Runs `inside` for a machine or tree that is `due`, and refuses one that holds itself or nests too deep.
  template <class Inside>
  void descend(const Origin& origin, const Target& target, bool due, Inside inside) {
    if (!due) {
      if (std::ranges::find(path_, target.object) == path_.end()) return;
      return linker_.report(
          origin.file,
          {"This file has a cycle: a blend tree or state machine contains itself.",
           "Remove the inner reference to it in the Animator window, or restore the file.", origin.where()});
    }
    if (path_.size() > limits::nesting) return linker_.report(origin.file, too_deep(origin.link.line));
    path_.push_back(target.object);
    inside();
    path_.pop_back();
  }

  void machine(const Origin& origin) {
    const Target target = expect<Machine>(origin, "state machine");
    const auto* found = target.as<Machine>();
    if (found == nullptr) return;
    descend(origin, target, visited_.insert(target.object).second, [&] {
      for (const Link& link : found->states) state({target.file, link});
      enter("");
      for (const Link& link : found->behaviours) behaviour({target.file, link});
      for (const Links& list : found->exit_transitions) transitions(target.file, list);
      enter("Any State");
      transitions(target.file, found->any_state_transitions);
      enter("Entry");
      transitions(target.file, found->entry_transitions);
      for (const Link& link : found->machines) machine({target.file, link});
    });
  }

  void state(const Origin& origin) {
    const Target target = expect<State>(origin, "state");
    const auto* found = target.as<State>();
    if (found == nullptr || !visited_.insert(target.object).second) return;
    enter(found->name);
    for (const Mention& read : found->reads) fold(read, *target.file);
    transitions(target.file, found->transitions);
    for (const Link& link : found->behaviours) behaviour({target.file, link});
    motion({target.file, found->motion});
  }

  void transitions(const AssetFile* file, const Links& links) {
    std::vector<Target> live;
    for (const Link& link : links) {
      const Target target = expect<Transition>({file, link}, "transition");
      if (target.object != nullptr && !target.as<Transition>()->mute) live.push_back(target);
    }
    const auto is_solo = [](const Target& target) { return target.as<Transition>()->solo; };
    if (std::ranges::any_of(live, is_solo)) std::erase_if(live, std::not_fn(is_solo));
    for (const Target& target : live) {
      if (!visited_.insert(target.object).second) continue;
      const Transition& transition = *target.as<Transition>();
      const auto* destination = linker_.follow({target.file, transition.destination}).as<State>();
      if (transition.conditions.empty()) continue;
      const auto place = std::make_shared<const Place>(
          Place{layer_, place_->state, "", destination != nullptr ? destination->name : ""});
      for (const Use& condition : transition.conditions) add(condition, *target.file).place = place;
    }
  }

  void behaviour(const Origin& origin) {
    const Target target = expect<Behaviour>(origin, "state behaviour");
    const auto* found = target.as<Behaviour>();
    if (found == nullptr || !visited_.insert(target.object).second) return;
    if (!found->vrchat_class.empty()) {
      out_.vrchat_behaviours.push_back(
          {std::string(found->vrchat_class), place_->text(), {target.file->name, found->line}});
    }
    for (const Behaviour::Task& task : found->tasks) {
      Use& use = add(task.use, *target.file);
      if (!task.copies.empty() && declared(task.copies, ParameterType::boolean) != nullptr)
        use.values = Values::zero_or_one();
    }
  }

  [[nodiscard]] Origin swapped(const Origin& original) const {
    Origin played = original;
    for (auto swaps = swaps_.rbegin(); swaps != swaps_.rend(); ++swaps) {
      const Origin* swap = swaps->find(played);
      if (swap == nullptr) swap = swaps->find(original);
      if (swap != nullptr) played = *swap;
    }
    return played;
  }

  void motion(const Origin& original) {
    const Reference& reference = original.link.target;
    if (reference.is_null()) return;
    const Origin origin = swapped(original);
    const Target target = linker_.follow(origin);
    if (const auto* tree = target.as<BlendTree>()) {
      descend(origin, target, is_due(target.object), [&] {
        for (const Mention& read : tree->reads) fold(read, *target.file);
        for (const Link& link : tree->motions) motion({target.file, link});
      });
    } else if (const auto* clip = target.as<Clip>()) {
      if (!(clip->curves.empty() && clip->hashed_curves.empty()) && is_due(target.object)) play(*clip, *target.file);
    } else if (target.object != nullptr) {
      linker_.lacks(origin, target, "motion");
    } else if (!target.failed) {
      unread(origin, target);
    }
  }

  void unread(const Origin& origin, const Target& target) {
    const Guid& guid = origin.link.target.guid;
    const StockAsset stock = target.file == nullptr ? stock_asset(guid) : StockAsset::none;
    if (stock == StockAsset::movement_tree) {
      for (const char* axis : {"MovementX", "MovementY"})
        add({.parameter = axis, .actor = Actor::blend_tree, .where = origin.where()}, *origin.file);
      play_stock_replacements();
    }
    if (stock != StockAsset::none || guid.is_built_in() || !unread_.insert(guid).second) return;
    const bool in_model = target.file != nullptr && target.file->is_model;
    out_.unread_motions.push_back({in_model ? UnreadMotion::Why::in_model : UnreadMotion::Why::absent,
                                   in_model ? std::string(base_name(target.file->name->shown)) : guid.text(),
                                   origin.where()});
  }

  void play(const Clip& clip, const AssetFile& file) {
    const auto animate = [&](Parameter* parameter, int line) {
      if (parameter == nullptr) return;
      parameter->curve_controlled = true;
      fold({&parameter->name, line, Actor::clip}, file);
    };
    for (const Mention& curve : clip.curves) animate(declared(*curve.name, ParameterType::floating), curve.line);
    for (const auto& [hash, line] : clip.hashed_curves) animate(float_with_hash(hash), line);
  }

  [[nodiscard]] Parameter* declared(std::string_view name, ParameterType type) const {
    const auto found = declared_.find(name);
    return found != declared_.end() && found->second->type == type ? found->second : nullptr;
  }

  Parameter* float_with_hash(std::uint32_t hash) {
    if (by_hash_.empty()) {
      for (const Parameter& parameter : out_.parameters) {
        const auto* bytes = reinterpret_cast<const unsigned char*>(parameter.name.data());
        by_hash_.emplace(crc32_gzip_refl(0, bytes, parameter.name.size()), parameter.name);
      }
    }
    const auto found = by_hash_.find(hash);
    return found == by_hash_.end() ? nullptr : declared(found->second, ParameterType::floating);
  }

  Use& add(Use use, const AssetFile& file) {
    use.place = place_;
    use.where.file = file.name;
    return out_.uses.emplace_back(std::move(use));
  }

  void fold(const Mention& mention, const AssetFile& file) {
    const auto [slot, fresh] = latest_use_.try_emplace(mention.name, 0);
    if (!fresh && slot->second >= place_begins_ && out_.uses[slot->second].actor == mention.actor) {
      ++out_.uses[slot->second].count;
      return;
    }
    slot.value() = out_.uses.size();
    add({.parameter = *mention.name,
         .actor = mention.actor,
         .writes = mention.actor == Actor::clip,
         .where = {{}, mention.line}},
        file);
  }

  std::span<const ClipSwaps> swaps_;
  Linker& linker_;
  Animator& out_;
  tsl::robin_map<std::string_view, Parameter*> declared_;
  tsl::robin_map<std::uint32_t, std::string_view> by_hash_;
  tsl::robin_set<const void*, IdHash> visited_;
  tsl::robin_map<const void*, std::size_t, IdHash> played_in_;  ///< The latest place of each tree and clip.
  std::size_t place_number_ = 0;
  std::size_t replays_left_ = 20'000;
  bool stock_replacements_played_ = false;
  tsl::robin_set<Guid, IdHash> unread_;
  std::vector<const AnimationObject*> path_;
  std::string layer_;
  std::shared_ptr<const Place> place_;
  std::size_t place_begins_ = 0;  ///< The first of `out_.uses` that belongs to `place_`.
  tsl::robin_map<const void*, std::size_t, IdHash> latest_use_;
};

}  // namespace

const Origin* ClipSwaps::find(const Origin& clip) const {
  const Reference& reference = clip.link.target;
  if (!reference.guid.empty()) {
    const auto swap = by_guid.find(reference);
    return swap == by_guid.end() ? nullptr : &swap->second;
  }
  const auto swap = embedded.find(clip.file->animation.find(reference.id));
  return swap == embedded.end() ? nullptr : &swap->second;
}

void walk_stock_controller(std::span<const ClipSwaps> swaps, Linker& linker, Animator& out) {
  Walker(swaps, linker, out).walk_stock();
}

void walk_controller(const AssetFile& file, const Controller& controller, std::span<const ClipSwaps> swaps,
                     Linker& linker, Animator& out) {
  Walker(swaps, linker, out).walk(file, controller);
}

}  // namespace aaslint::unity
