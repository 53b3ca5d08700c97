#include "formats/unity/components/writer.hpp"

#include "formats/damage.hpp"

namespace aaslint::unity::components {

Writer::Writer(const Placed& component, AvatarScope& scope, Actor actor)
    : scope_(scope),
      actor_(actor),
      place_(std::make_shared<const Place>(Place{.owner = std::string(component.object().name)})) {}

Use Writer::use_of(const Value& name, bool writes, const Values& values) const {
  // Other players' clients remove streams and triggers.
  return {.parameter = name.text(),
          .actor = actor_,
          .writes = writes,
          .wearer_only = actor_ != Actor::component_driver,
          .values = values,
          .place = place_,
          .where = name.where()};
}

void Writer::write(const Value& name, const Values& values, bool also_reads) {
  if (also_reads) scope_.avatar.component_uses.push_back(use_of(name, false));
  scope_.avatar.component_uses.push_back(use_of(name, true, values));
}

void Writer::write_to(const Value& animator, const Value& name, const Values& values, bool also_reads) {
  const Lineage object = animator.object();
  if (also_reads) scope_.use_on(object, use_of(name, false));
  scope_.use_on(object, use_of(name, true, values));
}

void expect_whole_list(const Document& document, const Property& component, std::string_view key,
                       std::string_view item_key) {
  if (!document.is_last) return;
  const Property& list = component[key];
  const bool ends_at_key = list.line == document.fields.last_line() && document.fields[key].source().empty();
  if (ends_at_key || (!list.children.empty() && list.children.back()[item_key].line == 0))
    throw cut_short("a component's list is unfinished", document.fields.last_line());
}

}  // namespace aaslint::unity::components
