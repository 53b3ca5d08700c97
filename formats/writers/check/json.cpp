#include "formats/writers/check/writers.hpp"
#include "formats/writers/json_parts.hpp"

namespace aaslint {

void write_json(const Report& report, Output& out) {
  JsonWriter json(out);
  std::size_t number = 1;
  json.document([&] {
    json.list("avatars", report.avatars, [&](const AvatarReport& avatar) {
      json.object([&] {
        write_avatar_facts(json, avatar);
        write_diagnostics(json, avatar.findings, number);
        number += avatar.findings.size();
      });
    });
    write_diagnostics(json, report.outer(), number);
    json.field("staleBaselineEntries", report.stale_entries);
  });
}

}  // namespace aaslint
