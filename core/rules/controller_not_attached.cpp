#include <fmt/format.h>

#include <tsl/robin_set.h>
#include <algorithm>

#include "core/rules/rule.hpp"
#include "core/text/wording.hpp"

namespace aaslint::rules::controller_not_attached {
namespace {

constexpr std::string_view cure =
    "In the CVR Avatar's Advanced Settings, click Create Controller and then \"Attach created Override to "
    "Avatar\".";

void check(const Analysis& analysis, Drafts& drafts) {
  const std::vector<std::string_view> missing = analysis.registry.missing();
  if (missing.empty()) return;
  for (const IdleController& idle : analysis.avatar.idle_controllers) {
    const tsl::robin_set<std::string_view> declared(idle.names.begin(), idle.names.end());
    std::vector<std::string_view> served;
    std::ranges::copy_if(missing, std::back_inserter(served),
                         [&](std::string_view name) { return declared.contains(name); });
    if (served.empty()) continue;
    const std::string names =
        served.size() == 1 ? std::string(served[0]) : fmt::format("{} and {} more", served[0], served.size() - 1);
    drafts
        .start("", idle.generated
                       ? "In the CVR Avatar's Advanced Settings, click \"Attach created Override to Avatar\"."
                       : cure)
        .add({.message = fmt::format("Menu controls do nothing: {} declares {}, but it is not attached, so the game "
                                     "runs another controller.",
                                     base_name(idle.file->shown), names),
              .where = analysis.avatar.overrides_where});
    return;
  }
}

}  // namespace

const Rule rule{
    .name = "controller-not-attached",
    .level = Level::error,
    .summary = "The controller that has the menu's parameters is not the one that the game runs.",
    .why =
        "The game runs only what is in the Animation Overrides slot of the CVR Avatar, or the stock controller "
        "when that is empty. Create Controller writes a new controller but does not put it there.",
    .cure = cure,
    .check = check,
};

}  // namespace aaslint::rules::controller_not_attached
