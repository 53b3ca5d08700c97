#include <fmt/format.h>

#include "core/rules/rule.hpp"

namespace aaslint::rules::cck_meter {
namespace {

constexpr std::string_view cure =
    "Go by aaslint's figure. To bring the CCK's down as well, free bits with the steps of `aaslint plan {path}`";

void check(const Analysis& analysis, Drafts& drafts) {
  const Budget& budget = analysis.registry.budget();
  const CckMeter& meter = analysis.meter;
  if ((meter.bits > bit_limit) == (budget.demoted > 0)) return;
  std::string message = fmt::format("The CCK's meter shows {} of 3200, but {}: the game uses {} bits", meter.bits,
                                    budget.demoted > 0 ? "parameters are demoted" : "everything syncs", budget.used);
  if (budget.used > bit_limit) message += ", as it lets the last parameter run over the limit";
  if (!meter.difference.empty()) message += ". The meter counts " + meter.difference;
  drafts.start("", cure).add({.message = message + '.', .where = analysis.avatar.where});
}

}  // namespace

const Rule rule{
    .name = "cck-meter",
    .level = Level::note,
    .summary = "The CCK's meter and the game disagree on whether the avatar fits.",
    .why =
        "The meter in the CVR Avatar's inspector ignores order, rounds Bools up to whole bytes, and charges for "
        "parameters that clips animate. Before CCK 4 it also charges for some of the game's own names.",
    .cure = cure,
    .check = check,
};

}  // namespace aaslint::rules::cck_meter
