#include "formats/unity/components/writer.hpp"

#include "formats/damage.hpp"

namespace aaslint::unity::components {

Writer::Writer(const Placed& component, AvatarScope& scope, Actor actor)
    : scope_(scope),
      actor_(actor),
      place_(std::make_shared<const Place>(Place{.owner = std::string(component.object().name)})) {}

void Writer::write(const Value& name, const Values& values, bool also_reads) {
  // Other players' clients remove streams and triggers.
  Use use{.parameter = name.text(),
          .actor = actor_,
          .wearer_only = actor_ != Actor::component_driver,
          .place = place_,
          .where = name.where()};
  std::vector<Use>& uses = scope_.avatar.component_uses;
  if (also_reads) uses.push_back(use);
  use.writes = true;
  use.values = values;
  uses.push_back(std::move(use));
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
