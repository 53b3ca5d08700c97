#pragma once

#include <string>
#include <vector>

#include "core/analysis/analysis.hpp"
#include "core/text/name_map.hpp"

namespace aaslint {

/// What the proofs ask about one name. Each fact is "in some avatar", so that of several avatars can be joined.
struct NameFacts {
  bool read = false;            ///< By more than a writer that works out its next value.
  bool read_by_others = false;  ///< On a client other than the wearer's.
  bool read_as_number = false;  ///< By a blend tree or a state.
  bool tested = false;
  bool needs_its_type = false;  ///< Some reader or driver would act differently on a Bool, even at 0 and 1.
  bool written = false;
  bool written_by_avatar = false;  ///< Rather than by the player, through the menu.
  bool switched = false;           ///< Some writer gives only 0 or 1.
  bool takes_other_values = false;
  bool in_drivers = false;
  bool in_components = false;
  bool inherited_elsewhere = false;     ///< An avatar on another controller shares the field that spells it.
  std::vector<std::string> copies;      ///< The names whose values drivers pass on to it.
  std::string control;                  ///< The title of a control that writes it.
  std::vector<std::string> companions;  ///< All the names of that control, if it has suffixes.
  std::string doubt;                    ///< Why nothing about this name can be proven; completes "because ".
};

/// The facts of one avatar, or of all that run one controller.
struct Evidence {
  NameMap<NameFacts, std::string> names;
  NameSet<std::string> local_names;  ///< Every # name that is mentioned anywhere.
  std::string doubt;                 ///< Why nothing at all can be proven.
  bool clips_unread = false;
  int most_requested = 0;

  void join(const Evidence& other);
  [[nodiscard]] const NameFacts& of(const std::string& name) const;
};

Evidence evidence_of(const Analysis& analysis);

/// Casts doubt on the names that its clips animate on the Animators below it.
void note_child_curves(const Animator& animator, Evidence& evidence);

}  // namespace aaslint
