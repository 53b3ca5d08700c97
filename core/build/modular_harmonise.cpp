#include "core/build/refit.hpp"
#include "core/build/steps.hpp"
#include "core/text/name_map.hpp"

namespace aaslint::build {

void modular_harmonise(Draft& draft) {
  /// A Float, or else a declaration whose type differs from the first.
  struct Seen {
    ParameterType type = ParameterType::floating;
    Provenance::Widening why = Provenance::Widening::none;
    Location cause;
    bool differs = false;
  };
  NameMap<Seen, std::string> seen;
  const auto note = [&](const std::string& name, Seen found) {
    Seen& first = seen.try_emplace(name, found).first.value();
    if (first.type == found.type) return;
    if (first.type != ParameterType::floating) first = std::move(found);
    first.differs = true;
  };
  for (const DraftSlot& slot : draft.slots) {
    for (const Declared& declared : slot.controller.parameters) {
      const Provenance& story = declared.provenance;
      note(declared.name, story.widening == Provenance::Widening::none
                              ? Seen{declared.type, Provenance::Widening::type_clash, declared.where}
                              : Seen{declared.type, story.widening, story.widened_at});
    }
  }
  for (const auto& animator : draft.parts.other_animators) {
    for (const Parameter& parameter : animator->parameters)
      note(parameter.name, {parameter.type, Provenance::Widening::type_clash, parameter.where});
  }
  for (DraftSlot& slot : draft.slots) {
    for (Declared& declared : slot.controller.parameters) {
      if (const Seen& all = seen.at(declared.name); all.differs)
        declared.widen(ParameterType::floating, all.why, all.cause);
    }
    refit_conditions(slot.controller, FloatEquality::as_range);
  }
}

}  // namespace aaslint::build
