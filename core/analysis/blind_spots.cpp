#include "core/analysis/blind_spots.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <initializer_list>

#include "core/model/household.hpp"

namespace aaslint {
namespace {

struct Consequence {
  unsigned overturned = 0;
  std::string_view reason;  ///< {0} is the spot's name, {1} its detail, and {2} its place.

  Consequence(std::initializer_list<Claim> claims, std::string_view words) : reason(words) {
    for (const Claim claim : claims) overturned |= 1U << static_cast<unsigned>(claim);
  }
};

Consequence consequence_of(BlindSpot::Kind kind) {
  using enum Claim;
  using enum BlindSpot::Kind;
  switch (kind) {
    case unread_file: break;
    case unread_neighbour: return {{safe}, "{0} cannot be read, and may hold an avatar that uses the same files"};
    case description: return {{all_reads, all_writes, safe}, "a description does not show what uses a parameter"};
    case inexact_description: return {{exact, safe}, "the description says that its figures are not exact"};
    case bare_controller: return {{safe}, "a controller alone does not show all that writes a parameter"};
    case upload_tool: return {{complete, exact, all_reads, all_writes, safe}, "{0} changes the avatar during upload"};
    case script: return {{all_reads, all_writes, safe}, "a script on \"{1}\" may use any parameter"};
    case absent_prefab: return {{safe}, "the prefab placed at {2} is absent, and may use any parameter"};
    case absent_motion:
      return {{exact, all_reads, safe}, "the motion in {1} is absent, and may be a blend tree that reads anything"};
    case model_clip: return {{exact}, "a clip inside the model {0} may animate Floats"};
    case prediction: return {{safe}, "{0} builds the parameters during upload, so they are saved nowhere"};
    case lone_add_on: return {{all_reads, all_writes, safe}, "the avatar that wears the add-on may use its names"};
    case range: return {{exact}, "the cost depends on choices that the tools make during upload"};
    case may_not_fit: return {{complete, exact}, "it may or may not fit, as the tools choose during upload"};
    case unsure_order: return {{safe}, "{0} puts the parameters in an order that cannot be foreseen"};
    case unbounded:
    case failing_build: return {{complete, exact, all_reads, all_writes, safe}, "{0}"};
  }
  return {{complete, exact, all_reads, all_writes, safe}, "a file could not be read"};
}

}  // namespace

BlindSpots::BlindSpots(const Avatar& avatar) {
  if (!avatar.fully_read()) implied_.push_back({BlindSpot::Kind::unread_file});
  if (avatar.bare) implied_.push_back({BlindSpot::Kind::bare_controller});
  if (avatar.household && !avatar.household->unread.empty()) {
    const Location& where = avatar.household->unread.front().where;
    implied_.push_back({BlindSpot::Kind::unread_neighbour, std::string(where.path()), "", where});
  }
  for (const auto* spots : {&std::as_const(implied_), &avatar.blind_spots, &avatar.animator->blind_spots}) {
    for (const BlindSpot& spot : *spots) add(spot);
  }
}

void BlindSpots::add(const BlindSpot& spot) {
  all_.push_back(&spot);
  const unsigned overturned = consequence_of(spot.kind).overturned;
  const auto note = [&](Firsts& firsts) {
    for (std::size_t claim = 0; claim < claim_count; ++claim) {
      if (firsts.at(claim) == nullptr && (overturned >> claim & 1U) != 0) firsts.at(claim) = &spot;
    }
  };
  if (!spot.only) return note(first_);
  if (first_by_parameter_.empty()) first_by_parameter_.reserve(spot.only->size());
  for (const std::string& parameter : *spot.only) note(first_by_parameter_[parameter]);
}

const BlindSpot* BlindSpots::against(Claim claim, std::string_view parameter) const {
  if (const BlindSpot* spot = against(claim)) return spot;
  const auto own = first_by_parameter_.find(parameter);
  return own == first_by_parameter_.end() ? nullptr : own->second.at(static_cast<std::size_t>(claim));
}

bool BlindSpots::has(BlindSpot::Kind kind) const {
  return std::ranges::find(all_, kind, &BlindSpot::kind) != all_.end();
}

std::string because_of(const BlindSpot& spot) {
  return fmt::format(fmt::runtime(consequence_of(spot.kind).reason), spot.name, spot.detail, spot.where.text());
}

}  // namespace aaslint
