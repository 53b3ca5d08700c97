#include "core/report/snapshot.hpp"

namespace aaslint {

Snapshot snapshot_of(const AvatarReport& report) {
  const Registry& registry = report.registry();
  Snapshot snapshot{.identity = identity_of(report.avatar()),
                    .used = registry.budget().used,
                    .requested = registry.budget().requested,
                    .exact = report.analysis->exact(),
                    .findings = report.findings,
                    .hidden = report.hidden,
                    .fail_on = report.fail_on};
  snapshot.parameters.reserve(registry.all().size());
  for (const Registered& item : registry.all()) {
    snapshot.parameters.push_back({item.name(), std::string(name_of(item.type())), std::string(name_of(item.status)),
                                   format_value(item.parameter->default_value)});
  }
  for (const MenuEntry& entry : report.avatar().menu) {
    Snapshot::Control control{entry.title(), entry.machine_name, std::string(name_of(entry.type))};
    for (std::size_t slot = 0; entry.defaults && slot < suffixes_of(entry.type).size(); ++slot)
      control.defaults.push_back(format_value(entry.defaults->at(slot)));
    snapshot.menu.push_back(std::move(control));
  }
  for (const std::string_view name : registry.missing()) snapshot.missing.emplace_back(name);
  return snapshot;
}

}  // namespace aaslint
