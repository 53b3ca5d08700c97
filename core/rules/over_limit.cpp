#include <fmt/format.h>

#include "core/rules/rule.hpp"
#include "core/text/wording.hpp"

namespace aaslint::rules::over_limit {
namespace {

constexpr std::string_view cure = "Raise the allowance, or free bits with the steps of `aaslint plan {path}`";

void check(const Analysis& analysis, Drafts& drafts) {
  const int requested = analysis.registry.budget().requested;
  if (!analysis.max_bits || requested <= *analysis.max_bits) return;
  drafts.start("", cure).add(
      {.message = fmt::format("The avatar is {} over its allowance: it asks for {}, and max-bits is {}.",
                              counted(requested - *analysis.max_bits, "bit"), requested, *analysis.max_bits),
       .bits = requested - *analysis.max_bits,
       .where = analysis.avatar.where});
}

}  // namespace

const Rule rule{
    .name = "over-limit",
    .level = Level::error,
    .summary = "The avatar asks for more bits than you allow it.",
    .why =
        "The allowance comes from `--max-bits` or the config file. It leaves room for add-ons that buyers will "
        "install. Demoted parameters count too.",
    .cure = cure,
    .check = check,
};

}  // namespace aaslint::rules::over_limit
