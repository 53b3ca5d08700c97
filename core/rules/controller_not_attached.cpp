#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "core/advice/change.hpp"
#include "core/advice/editing.hpp"
#include "core/rules/help.hpp"
#include "core/rules/rule.hpp"
#include "core/text/name_map.hpp"
#include "core/text/wording.hpp"

namespace aaslint::rules::controller_not_attached {
namespace {

constexpr std::string_view cure = "In {menu}, click Create Controller and then \"Attach created Override to Avatar\".";

std::string help_for(const Avatar& avatar, const IdleController& idle) {
  if (!may_create_controller(avatar)) {
    return fmt::format(
        "Attaching {0} would drop the layers of {{controller}}. To keep both, add the menu's parameters to "
        "{{controller}} in the Animator window, and rebuild there the layers of {0} that use them.",
        base_name(idle.file->shown));
  }
  return std::string(idle.generated ? "In {menu}, click \"Attach created Override to Avatar\"." : cure);
}

void check(const Analysis& analysis, Drafts& drafts) {
  const Avatar& avatar = analysis.avatar;
  const std::vector<std::string_view> missing = analysis.registry.missing();
  if (missing.empty()) return;
  for (const IdleController& idle : avatar.idle_controllers) {
    const NameSet<> declared(idle.names.begin(), idle.names.end());
    std::vector<std::string_view> served;
    std::ranges::copy_if(missing, std::back_inserter(served),
                         [&](std::string_view name) { return declared.contains(name); });
    if (served.empty()) continue;
    const std::string_view file = base_name(idle.file->shown);
    const FileRef& running = avatar.animator->controller;
    Occurrence occurrence{
        .message =
            fmt::format("Menu controls do nothing: {} declares {}, but it is not attached, so the game runs {}.", file,
                        fmt::join(served, ", "), running ? base_name(running->shown) : "the stock controller"),
        .where = avatar.overrides_where};
    if (idle.generated && avatar.generated_overrides && avatar.animator->is_stock)
      occurrence.repair = sure_repair(fmt::format("Attach {}", file), {change::AttachGenerated{}});
    drafts.start("", help_for(avatar, idle)).add(std::move(occurrence));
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
