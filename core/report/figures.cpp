#include "core/report/figures.hpp"

#include <fmt/format.h>
#include "core/text/wording.hpp"

namespace aaslint {
namespace {

void add_prediction(const Analysis& analysis, const Prediction& prediction, std::vector<Remark>& remarks) {
  if (const auto [least, most] = analysis.range(); least != most) {
    remarks.push_back(
        {"Range", fmt::format("{} to {} bits, most likely {}", least, most, analysis.registry.budget().requested)});
  }
  if (prediction.vrchat_bits) remarks.push_back({"In VRChat", fmt::format("{} of 256 bits", *prediction.vrchat_bits)});
  remarks.push_back({"Predicted", fmt::format("for {}.", prediction.converter)});
  for (const std::string& note : prediction.notes) remarks.push_back({"", note});
}

std::string_view add_on_outcome(const Analysis& analysis) {
  if (!analysis.blind.allow(Claim::complete)) return "but that is not the whole avatar, so there may be no room";
  if (analysis.registry.budget().demoted == 0) return "so it fits";
  return analysis.exact() ? "so it does not fit" : "so it may not fit";
}

}  // namespace

std::string budget_phrase(const Budget& budget, const BlindSpots& blind) {
  std::string rest = fmt::format("{} free", budget.free());
  if (!blind.allow(Claim::complete)) rest = "as far as seen";
  if (budget.demoted > 0) rest = fmt::format("{} over", budget.requested - bit_limit);
  return fmt::format("{}{} of {} bits, {}", blind.allow(Claim::exact) ? "" : "about ", budget.used, bit_limit, rest);
}

std::string cost_phrase(std::span<const Registered* const> parameters) {
  int bits = 0;
  bool demoted = false;
  for (const Registered* item : parameters) {
    if (item == nullptr || !item->wants_sync()) continue;
    bits += sync_cost(item->type());
    demoted = demoted || item->status == Status::demoted;
  }
  return (demoted ? "needs " : "") + counted(bits, "bit");
}

std::vector<Remark> remarks_on_budget(const Analysis& analysis) {
  std::vector<Remark> remarks;
  if (const auto& prediction = analysis.avatar.prediction) add_prediction(analysis, *prediction, remarks);
  if (const auto& before = analysis.avatar.requested_before_add_ons) {
    remarks.push_back(
        {"Add-on", fmt::format("{:+} bits on the avatar's own {}, {}", analysis.registry.budget().requested - *before,
                               *before, add_on_outcome(analysis))});
  }
  if (const CckMeter& meter = analysis.meter; !meter.difference.empty())
    remarks.push_back({"CCK meter", fmt::format("shows {}: {}", meter.bits, meter.difference)});
  return remarks;
}

}  // namespace aaslint
