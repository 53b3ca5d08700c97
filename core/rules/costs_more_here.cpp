#include <fmt/format.h>

#include <map>

#include "core/rules/rule.hpp"

namespace aaslint::rules::costs_more_here {
namespace {

constexpr std::string_view after_converting =
    "To get the bits back and lose nothing, convert the avatar from vrc3cvr's window, save the result as a prefab, and "
    "run `aaslint fix` on that.";

struct Cause {
  std::string_view why;
  std::string_view at_source;
};

Cause cause_of(Provenance::Widening widening) {
  using enum Provenance::Widening;
  switch (widening) {
    case none: break;
    case reaction:
      return {"Modular Avatar makes a Float of each toggle",
              "Put objects that switch together under one MA Menu Item, or untick Is Synced on those that only you "
              "need to see."};
    case blend_tree:
      return {"an MA Merge Blend Tree reads it, which makes it a Float",
              "Untick Synced on those that only you need to see."};
    case type_clash:
      return {"two controllers give it different types, which makes it a Float",
              "Where no blend tree reads it, declare it as a Bool in every controller that has it."};
    case fury_tree:
      return {"VRCFury is likely to turn its layer into a blend tree, which makes it a Float",
              "Put objects that switch together into one VRCFury Toggle, and remove the toggles that you do not use."};
    case fury_use:
      return {"VRCFury widens it to fit what reads it",
              "Where no blend tree reads it, test it only with true and false in the Animator window."};
  }
  return {"its controller does not declare it as a Bool, and here only that type counts",
          "Where no blend tree reads it, declare it as a Bool in the Animator window."};
}

void check(const Analysis& analysis, Drafts& drafts) {
  std::map<Provenance::Widening, Finding*> by_cause;
  for (const Registered& item : analysis.registry.all()) {
    const Provenance* story = item.parameter->provenance.get();
    const int bits = sync_cost(item.type());
    if (story == nullptr || story->vrchat_bits != 1 || !item.wants_sync() || bits == 1) continue;
    const Cause cause = cause_of(story->widening);
    Finding*& finding = by_cause[story->widening];
    if (finding == nullptr) {
      finding = &drafts.start(
          fmt::format("Each of these costs 1 bit in VRChat and 32 here: {}.", cause.why),
          fmt::format("Nothing is wrong while the avatar fits. {} {}", cause.at_source, after_converting));
    }
    const std::string& origin = item.parameter->origin;
    const std::string title =
        item.control != nullptr ? fmt::format("The \"{}\" control", item.control->title()) : item.name();
    finding->add({.parameter = item.name(),
                  .subject = item.control != nullptr ? item.control->title() : "",
                  .message = fmt::format("{}{} costs 1 bit in VRChat and 32 here: {}.", title,
                                         origin.empty() ? "" : fmt::format(", from \"{}\",", origin), cause.why),
                  .where = story->widened_at.file ? story->widened_at : item.parameter->where});
  }
}

}  // namespace

const Rule rule{
    .name = "costs-more-here",
    .level = Level::note,
    .summary = "A toggle that costs 1 bit in VRChat costs 32 in ChilloutVR.",
    .why =
        "VRChat charges by the type in its parameter list, and ChilloutVR by the type in the controller. Modular "
        "Avatar and VRCFury make Floats of most toggles, so a hundred of them fill the budget.",
    .cure = after_converting,
    .check = check,
};

}  // namespace aaslint::rules::costs_more_here
