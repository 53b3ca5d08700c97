#include <algorithm>

#include "core/build/steps.hpp"

namespace aaslint::build {
namespace {

/// Sorts as .NET does in English: punctuation, digits, then letters. Case, hyphens and apostrophes only break ties.
std::string collation_key(std::string_view name) {
  constexpr std::string_view punctuation = R"( !"#$%&()*,./:;?@[\]^_`{|}~+<=>)";
  std::string weights;
  std::string ties;
  for (const char letter : name) {
    const bool upper = letter >= 'A' && letter <= 'Z';
    const bool minor = letter == '-' || letter == '\'';
    ties += minor ? letter : static_cast<char>(upper ? 2 : 1);
    if (minor) continue;
    const std::size_t rank = punctuation.find(letter);
    weights += rank != std::string_view::npos ? static_cast<char>(rank + 1)
                                              : static_cast<char>(upper ? letter - 'A' + 'a' : letter);
  }
  return weights + '\0' + ties;
}

}  // namespace

void modular_sort(Draft& draft) {
  for (DraftSlot& slot : draft.slots) {
    slot.controller.parameters.rebuild([](std::vector<Declared>& all) {
      std::vector<std::pair<std::string, std::size_t>> order;
      order.reserve(all.size());
      for (const Declared& declared : all) order.emplace_back(collation_key(declared.name), order.size());
      std::ranges::sort(order);
      std::vector<Declared> sorted;
      sorted.reserve(all.size());
      for (const auto& [key, place] : order) sorted.push_back(std::move(all[place]));
      all = std::move(sorted);
    });
  }
}

}  // namespace aaslint::build
