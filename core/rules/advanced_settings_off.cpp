#include "core/advice/change.hpp"
#include "core/rules/rule.hpp"

namespace aaslint::rules::advanced_settings_off {
namespace {

constexpr std::string_view cure =
    "Select the avatar in {avatar}, and tick Advanced Settings in its CVR Avatar component.";

void check(const Analysis& analysis, Drafts& drafts) {
  const Avatar& avatar = analysis.avatar;
  if (avatar.advanced_settings || (avatar.menu.empty() && analysis.registry.budget().used == 0)) return;
  drafts.start("", cure).add(
      {.message = "The avatar has no menu in the game and nothing syncs, because Advanced Settings is off. None "
                  "of these figures applies until it is on.",
       .where = avatar.advanced_settings_where,
       .repair = sure_repair("Switch Advanced Settings on", {change::EnableAdvancedSettings{}})});
}

}  // namespace

const Rule rule{
    .name = "advanced-settings-off",
    .level = Level::error,
    .summary = "Advanced Settings is switched off on an avatar that needs it.",
    .why =
        "With the switch off the game shows no menu, sends no parameters and loads no profile. The figures are "
        "worked out as if it were on.",
    .cure = cure,
    .check = check,
};

}  // namespace aaslint::rules::advanced_settings_off
