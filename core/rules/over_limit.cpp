#include <fmt/format.h>

#include "core/rules/rule.hpp"
#include "core/text/wording.hpp"

namespace aaslint::rules {
namespace {

constexpr std::string_view over_limit_cure =
    "Free bits with the steps that `aaslint plan` lists, or raise the allowance.";

void check_over_limit(const Analysis& analysis, Findings& findings) {
  const int requested = analysis.registry.budget().requested;
  if (!analysis.max_bits || requested <= *analysis.max_bits) return;
  start(findings, "", over_limit_cure)
      .add({.message = fmt::format("The avatar is {} over its allowance: it asks for {}, and max-bits is {}.",
                                   counted(requested - *analysis.max_bits, "bit"), requested, *analysis.max_bits),
            .bits = requested - *analysis.max_bits,
            .where = analysis.avatar.where});
}

}  // namespace

extern const Rule over_limit{
    .name = "over-limit",
    .level = Level::error,
    .summary = "The avatar asks for more bits than you allow it.",
    .why =
        "The allowance comes from `--max-bits` or the config file. It leaves room for add-ons that buyers will "
        "install. Demoted parameters count too.",
    .cure = over_limit_cure,
    .check = check_over_limit,
};

}  // namespace aaslint::rules
