#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/avatar.hpp"
#include "core/model/pinned.hpp"
#include "core/text/name_map.hpp"

namespace aaslint {

/// What aaslint may want to say of an avatar.
enum class Claim : std::uint8_t {
  complete,    ///< "ok", "fits", "working", a tick.
  exact,       ///< The game counts the same.
  all_reads,   ///< Finding no reader proves that there is none.
  all_writes,  ///< Likewise for writers.
  safe,        ///< A step can be proven harmless.
};

/// All that could not be seen of one avatar. Every verdict, rule, command and format asks here.
class BlindSpots : Pinned {
 public:
  explicit BlindSpots(const Avatar& avatar);

  /// The first that overturns the claim for the whole avatar, or null.
  [[nodiscard]] const BlindSpot* against(Claim claim) const { return first_.at(static_cast<std::size_t>(claim)); }
  /// The same, or else one that concerns this parameter alone.
  [[nodiscard]] const BlindSpot* against(Claim claim, std::string_view parameter) const;
  [[nodiscard]] bool allow(Claim claim) const { return against(claim) == nullptr; }
  [[nodiscard]] bool allow(Claim claim, std::string_view parameter) const {
    return against(claim, parameter) == nullptr;
  }

  [[nodiscard]] std::span<const BlindSpot* const> all() const { return all_; }
  [[nodiscard]] bool has(BlindSpot::Kind kind) const;

 private:
  static constexpr std::size_t claim_count = static_cast<std::size_t>(Claim::safe) + 1;
  using Firsts = std::array<const BlindSpot*, claim_count>;

  void add(const BlindSpot& spot);

  std::vector<BlindSpot> implied_;
  std::vector<const BlindSpot*> all_;
  Firsts first_{};
  NameMap<Firsts> first_by_parameter_;
};

/// Completes "…, because ".
std::string because_of(const BlindSpot& spot);

}  // namespace aaslint
