#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/avatar.hpp"

/// How an avatar and its findings are known again in a later run: by diff, by baselines, and in SARIF.
namespace aaslint {

struct Identity {
  /// The asset's GUID and the object's id, which survive a move and a rename. Empty where there is no GUID.
  /// Copies of a project have the same ones.
  std::string id;
  std::string source;
  std::string name;
};

Identity identity_of(const Avatar& avatar);

/// What tells an occurrence from the avatar's others, and stays when lines move or wording changes.
std::string occurrence_key(std::string_view rule, std::string_view parameter, std::string_view subject);

/// Pairs earlier with later things in rounds, the surest first. Things with equal keys pair in order.
class Pairing {
 public:
  Pairing(std::size_t earlier, std::size_t later) : taken_(earlier), partners_(later) {}

  /// Each function gives the key of an index. An empty key sits the round out.
  template <class EarlierKey, class LaterKey>
  void round(EarlierKey earlier_key, LaterKey later_key) {
    std::vector<std::string> earlier(taken_.size());
    std::vector<std::string> later(partners_.size());
    for (std::size_t i = 0; i < earlier.size(); ++i) {
      if (!taken_[i]) earlier[i] = earlier_key(i);
    }
    for (std::size_t i = 0; i < later.size(); ++i) {
      if (!partners_[i]) later[i] = later_key(i);
    }
    pair_equal(earlier, later);
  }

  [[nodiscard]] bool is_taken(std::size_t earlier) const { return taken_[earlier]; }
  [[nodiscard]] std::optional<std::size_t> partner_of(std::size_t later) const { return partners_[later]; }

 private:
  void pair_equal(const std::vector<std::string>& earlier, const std::vector<std::string>& later);

  std::vector<bool> taken_;
  std::vector<std::optional<std::size_t>> partners_;
};

/// A key of two parts; none if the first is empty.
std::string key_of(std::string_view needed, std::string_view other);

}  // namespace aaslint
