#include "core/runtime/cck_meter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "core/runtime/core_names.hpp"

namespace aaslint {
namespace {

bool meter_skips(const Registered& item, int cck_major_version) {
  if (!item.stands() || item.type() == ParameterType::trigger || item.name().starts_with('#')) return true;
  if (item.name().find_first_not_of(" \t") == std::string::npos) return true;
  if (item.wants_sync()) return false;
  if (cck_major_version == 0 || cck_major_version >= 4) return find_engine_name(item.name()) != nullptr;
  const auto stock = stock_parameters();
  return std::ranges::find(stock, item.name(), &Parameter::name) != stock.end();
}

}  // namespace

CckMeter cck_meter(const Registry& registry, int cck_major_version) {
  int exact_bits = 0;
  int bools = 0;
  int demoted = 0;
  int curves = 0;
  int engine = 0;
  int blank = 0;
  for (const Registered& item : registry.all()) {
    if (meter_skips(item, cck_major_version)) {
      blank += item.bits;
      continue;
    }
    const int cost = sync_cost(item.type());
    exact_bits += cost;
    bools += item.type() == ParameterType::boolean ? 1 : 0;
    if (item.status == Status::demoted) {
      demoted += cost;
    } else if (item.status == Status::curve) {
      curves += cost;
    } else if (item.status != Status::synced) {
      engine += cost;
    }
  }
  const int rounding = (8 - bools % 8) % 8;

  std::vector<std::string> terms;
  const auto term = [&](int bits, std::string_view why) {
    if (bits != 0) terms.push_back(fmt::format("{:+} {}", bits, why));
  };
  term(demoted, "for demoted parameters");
  term(curves, "for parameters that clips animate");
  term(engine, "for the game's own names");
  term(rounding, "from rounding Bools up to whole bytes");
  term(-blank, "for blank names");
  return {exact_bits + rounding, fmt::format("{}", fmt::join(terms, ", "))};
}

}  // namespace aaslint
