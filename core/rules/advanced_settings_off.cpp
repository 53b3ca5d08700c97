#include "core/rules/rule.hpp"

namespace aaslint::rules {
namespace {

constexpr std::string_view advanced_settings_off_cure =
    "Select the avatar, and tick Advanced Settings in its CVR Avatar component.";

void check_advanced_settings_off(const Analysis& analysis, Findings& findings) {
  const Avatar& avatar = analysis.avatar;
  if (avatar.advanced_settings || (avatar.menu.empty() && analysis.registry.budget().used == 0)) return;
  start(findings, "", advanced_settings_off_cure)
      .add({.message = "The avatar has no menu in the game and nothing syncs, because Advanced Settings is off. None "
                       "of these figures applies until it is on.",
            .where = avatar.advanced_settings_where});
}

}  // namespace

extern const Rule advanced_settings_off{
    .name = "advanced-settings-off",
    .level = Level::error,
    .summary = "Advanced Settings is switched off on an avatar that needs it.",
    .why =
        "With the switch off the game shows no menu, sends no parameters and loads no profile. The figures are "
        "worked out as if it were on.",
    .cure = advanced_settings_off_cure,
    .check = check_advanced_settings_off,
};

}  // namespace aaslint::rules
