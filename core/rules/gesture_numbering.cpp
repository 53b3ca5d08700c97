#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bitset>
#include <optional>
#include <vector>

#include "core/advice/change.hpp"
#include "core/rules/rule.hpp"
#include "core/runtime/vrchat_names.hpp"

namespace aaslint::rules::gesture_numbering {
namespace {

constexpr std::string_view cure = "In {controller}, select each transition, and change its condition as listed.";

struct Gesture {
  std::string_view name;
  int here = 0;
};

/// In the order of VRChat's numbers.
constexpr auto gestures = std::to_array<Gesture>({{"neutral", 0},
                                                  {"fist", 1},
                                                  {"open hand", -1},
                                                  {"point", 4},
                                                  {"peace", 5},
                                                  {"rock and roll", 6},
                                                  {"gun", 3},
                                                  {"thumbs up", 2}});
constexpr int lowest = -1;
constexpr int highest = 6;

using Gestures = std::bitset<gestures.size()>;
using Conditions = std::vector<Condition>;
enum class Game : std::uint8_t { vrchat, chilloutvr };

Gestures passed_by(const Conditions& conditions, Game game) {
  Gestures passed;
  for (std::size_t i = 0; i < gestures.size(); ++i) {
    const double number = game == Game::vrchat ? static_cast<double>(i) : gestures.at(i).here;
    passed[i] = std::ranges::all_of(conditions, [&](const Condition& condition) { return condition.holds(number); });
  }
  return passed;
}

std::string names_of(const Gestures& set, bool with_numbers) {
  std::vector<std::string> names;
  for (std::size_t i = 0; i < gestures.size(); ++i) {
    const Gesture& gesture = gestures.at(i);
    if (set[i])
      names.push_back(with_numbers ? fmt::format("{} ({})", gesture.here, gesture.name) : std::string(gesture.name));
  }
  if (!with_numbers && set.count() == set.size() - 1) return "all but " + names_of(~set, false);
  return fmt::format("{}", fmt::join(names, ", "));
}

/// The stock controller leaves the last gesture on Greater 6, so a bound at either end is no sign of anything.
bool is_out_of_range(const Condition& condition) {
  const double slack = condition.comparison == Comparison::equals ? 0 : 0.5;
  return !condition.can_hold(Values::between(lowest - slack, highest + slack), ParameterType::floating);
}

/// One condition that passes here the gestures which `old` passed in VRChat.
std::optional<Condition> translated(const Condition& old, ParameterType type) {
  const Gestures meant = passed_by({old}, Game::vrchat);
  if (passed_by({old}, Game::chilloutvr) == meant) return old;
  const bool whole = type == ParameterType::integer || !old.fits(type);
  const double margin = whole ? 0 : 0.5;
  for (const Comparison comparison :
       {old.comparison, Comparison::equals, Comparison::not_equal, Comparison::greater, Comparison::less}) {
    for (int number = lowest; number <= highest; ++number) {
      const Condition candidate{comparison, number + margin};
      if ((whole || candidate.fits(type)) && passed_by({candidate}, Game::chilloutvr) == meant) return candidate;
    }
  }
  return std::nullopt;
}

/// The same for all of a transition's conditions, one for one.
std::optional<Conditions> translated(const Conditions& old, ParameterType type) {
  Conditions result;
  for (const Condition& condition : old) result.push_back(translated(condition, type).value_or(condition));
  const Gestures meant = passed_by(old, Game::vrchat);
  if (passed_by(result, Game::chilloutvr) == meant) return result;
  // Greater and Less around one gesture move together.
  for (std::size_t i = 0; i < gestures.size() && meant.count() == 1; ++i) {
    if (!meant[i]) continue;
    result = old;
    const double shift = gestures.at(i).here - static_cast<double>(i);
    // Rounding keeps a float's error at 6.9 from showing at 1.9.
    for (Condition& condition : result)
      condition.threshold = static_cast<float>(std::round((condition.threshold + shift) * 1e5) / 1e5);
    if (passed_by(result, Game::chilloutvr) == meant) return result;
  }
  return std::nullopt;
}

/// The conditions on one of the gesture parameters.
struct Hand {
  const Registered* item = nullptr;
  std::vector<const Use*> tests;

  template <class Holds>
  [[nodiscard]] bool any(Holds holds) const {
    return std::ranges::any_of(tests, [&](const Use* test) { return holds(test->condition); });
  }
  [[nodiscard]] bool waits_for_seven() const {
    return any([&](const Condition& condition) {
      return (is_out_of_range(condition) || is_vrchats_int()) && passed_by({condition}, Game::vrchat).any() &&
             passed_by({condition}, Game::chilloutvr).none();
    });
  }
  /// Only ChilloutVR has a gesture below 0.
  [[nodiscard]] bool knows_open_hand() const {
    return any([](const Condition& condition) {
      return passed_by({condition}, Game::vrchat).none() && passed_by({condition}, Game::chilloutvr).any();
    });
  }
  [[nodiscard]] bool is_vrchats_int() const {
    return item->type() == ParameterType::integer && !item->name().ends_with("Idx");
  }
};

Occurrence occurrence_at(const Use& test, std::string_view symptom, const std::string& advice) {
  const bool was_dropdown_range = test.condition.comparison == Comparison::equals && is_out_of_range(test.condition);
  return {.parameter = test.parameter,
          .message = fmt::format("{}: in {}, {} {} {}.", symptom, test.place->text(), test.parameter,
                                 test.condition.text(), advice),
          .detail = fmt::format("{}: {} {}", test.place->text(), test.condition.text(), advice),
          .where = test.where,
          .formerly = was_dropdown_range ? &dropdown_range::rule : nullptr};
}

void add_out_of_range(const Use& test, Finding& finding) {
  const Gestures meant = passed_by({test.condition}, Game::vrchat);
  finding.add(
      occurrence_at(test, "A transition never fires",
                    meant.any() ? "must pass " + names_of(meant, true) : "is no gesture, as they run from -1 to 6"));
}

/// Returns false when the conditions cannot be replaced one for one.
bool renumber_transition(Usage::Uses tests, ParameterType type, Finding& finding, std::vector<Change>& changes) {
  Conditions old;
  for (const Use* test : tests) old.push_back(test->condition);
  const Gestures meant = passed_by(old, Game::vrchat);
  const bool differs = meant != passed_by(old, Game::chilloutvr);
  const std::optional<Conditions> right = differs ? translated(old, type) : old;
  for (std::size_t i = 0; i < tests.size(); ++i) {
    const Use& test = *tests[i];
    constexpr std::string_view symptom = "The avatar reacts to the wrong gesture, as the number is VRChat's";
    if (!right) {
      finding.add(occurrence_at(test, symptom, "must give way to conditions that pass only " + names_of(meant, true)));
    } else if (const Condition& condition = right->at(i); condition.text() != test.condition.text()) {
      finding.add(
          occurrence_at(test, symptom, fmt::format("must be {} ({})", condition.text(), names_of(meant, false))));
      changes.emplace_back(change::SetCondition{test.where, test.parameter, condition});
    } else if (is_out_of_range(test.condition)) {
      add_out_of_range(test, finding);
    }
  }
  return right && std::ranges::none_of(*right, is_out_of_range);
}

void renumber(const Analysis& analysis, const Hand& hand, Finding& finding) {
  const std::size_t first = finding.occurrences.size();
  std::vector<Change> changes;
  bool repairable = true;
  for (Usage::Uses rest = hand.tests; !rest.empty();) {
    const auto next = std::ranges::find_if(rest, [&](const Use* test) { return test->place != rest.front()->place; });
    repairable = renumber_transition({rest.begin(), next}, hand.item->type(), finding, changes) && repairable;
    rest = {next, rest.end()};
  }
  const std::string& name = hand.item->name();
  if (hand.is_vrchats_int()) {
    // Under its old name, nothing would tell the new numbers from VRChat's, and they would be changed again.
    repairable = repairable && analysis.registry.find(name + "Idx") == nullptr;
    changes.emplace_back(change::Rename{name, name + "Idx"});
  }
  if (!repairable || hand.tests.size() != analysis.usage.reads(*hand.item).size()) return;
  const auto repair =
      repair_to_accept(fmt::format("Give the conditions on {} ChilloutVR's numbers", name), std::move(changes));
  for (Occurrence& item : std::span(finding.occurrences).subspan(first)) item.repair = repair;
}

bool comes_from_vrchat(const Animator& animator) {
  const auto is_vrchats = [](const Parameter& parameter) {
    return !vrchat_parameter_replacement(parameter.name).empty();
  };
  const auto has_behaviour = [](const graph::Graph& graph) {
    return std::ranges::any_of(graph.behaviours,
                               [](const graph::Behaviour& script) { return !script.vrchat_class.empty(); });
  };
  return std::ranges::any_of(animator.parameters, is_vrchats) || std::ranges::any_of(animator.graphs, has_behaviour);
}

std::vector<Hand> hands_of(const Analysis& analysis) {
  std::vector<Hand> hands;
  for (const std::string_view name : {"GestureLeft", "GestureRight", "GestureLeftIdx", "GestureRightIdx"}) {
    Hand hand{analysis.registry.find(name)};
    // A converter renumbers them.
    if (hand.item == nullptr || hand.item->parameter->provenance) continue;
    std::ranges::copy_if(analysis.usage.reads(*hand.item), std::back_inserter(hand.tests), [](const Use* read) {
      return read->actor == Actor::condition && !read->condition.fits(ParameterType::boolean);
    });
    hands.push_back(std::move(hand));
  }
  return hands;
}

std::string move_to_idx(const Analysis& analysis, const Hand& hand) {
  const std::string& name = hand.item->name();
  if (analysis.registry.find(name + "Idx") == nullptr)
    return fmt::format(" Then rename {0} to {0}Idx, the game's name for it as an Int.", name);
  return fmt::format(" Then pick {0}Idx, the game's Int, in every condition on {0}.", name);
}

void check(const Analysis& analysis, Drafts& drafts) {
  const std::vector<Hand> hands = hands_of(analysis);
  Finding& finding =
      drafts.start("The avatar reacts to the wrong gestures: these conditions do not use ChilloutVR's numbers.", cure);
  finding.all_or_none = true;
  const bool has_ints = std::ranges::any_of(hands, &Hand::is_vrchats_int);
  const bool ints_are_vrchats =
      has_ints && (std::ranges::any_of(hands, &Hand::waits_for_seven) || comes_from_vrchat(*analysis.avatar.animator));
  for (const Hand& hand : hands) {
    if (!hand.knows_open_hand() && (hand.waits_for_seven() || (hand.is_vrchats_int() && ints_are_vrchats))) {
      const std::size_t listed = finding.occurrences.size();
      renumber(analysis, hand, finding);
      if (hand.is_vrchats_int() && finding.occurrences.size() > listed) finding.help += move_to_idx(analysis, hand);
      continue;
    }
    for (const Use* test : hand.tests) {
      if (is_out_of_range(test->condition)) add_out_of_range(*test, finding);
    }
  }
  // One hand's 7 may be the only sign of the other's numbers, so mending that hand alone would hide them.
  if (std::ranges::all_of(finding.occurrences, [](const Occurrence& item) { return item.repair != nullptr; })) return;
  for (Occurrence& item : finding.occurrences) item.repair.reset();
}

}  // namespace

const Rule rule{
    .name = "gesture-numbering",
    .level = Level::warning,
    .summary = "Conditions on a gesture use VRChat's numbers.",
    .why =
        "VRChat's gestures 0 to 7 are 0, 1, -1, 4, 5, 6, 3 and 2 in ChilloutVR, so a face made for a peace sign shows "
        "on a pointing hand. The rule fires when a condition needs a value outside -1 to 6, or when GestureLeft or "
        "GestureRight is an Int in a controller with VRChat's names or behaviours. A parameter that is tested for -1 "
        "somewhere counts as converted.",
    .cure = cure,
    .check = check,
};

}  // namespace aaslint::rules::gesture_numbering
