#include "formats/writers/simulate.hpp"

#include "core/text/wording.hpp"
#include "formats/writers/json_parts.hpp"
#include "formats/writers/text_parts.hpp"

namespace aaslint {

void write_simulation_text(const Analysis& analysis, const Simulation& simulation, Output& out) {
  Page page(out);
  std::vector<Row> rows{{{"wearer", Style::faint, true},
                         {"others", Style::faint, true},
                         {"status", Style::faint},
                         {"parameter", Style::faint}}};
  std::size_t unseen = 0;
  for (const Registered& item : analysis.registry.all()) {
    const std::size_t i = analysis.registry.index_of(item);
    const bool differs = simulation.wearer[i] != simulation.others[i] && !item.is_core();
    const bool changed = simulation.touched[i] || simulation.wearer[i] != item.parameter->default_value;
    unseen += differs ? 1 : 0;
    if (!item.stands() || !(changed || page.look().every_parameter)) continue;
    rows.push_back({{format_value(simulation.wearer[i]), Style::plain, true},
                    {format_value(simulation.others[i]), differs ? Style::bad : Style::plain, true},
                    {std::string(name_of(item.status))},
                    {item.name()}});
  }
  const bool complete = analysis.blind.allow(Claim::complete);
  const Styled no_difference = complete ? Styled{"others see what the wearer sees", Style::good}
                                        : Styled{"not fully checked, so others may see something else", Style::bad};
  write_title(
      page, analysis.avatar,
      unseen > 0 ? Styled{fmt::format("others do not see {}", counted(unseen, "change")), Style::bad} : no_difference);
  page.gap();
  rows.size() > 1
      ? page.table(rows, 2)
      : page.paragraph("Every value is at its default. Change one with --set NAME=VALUE, or list them with --all.", 2);
  page.gap();
  for (const std::string& remark : simulation.remarks) page.paragraph({"note: ", Style::note}, {remark}, 6);
  const Packet& packet = simulation.packet;
  page.paragraph(fmt::format(
      "{} A packet holds {}, {} and {} of bools.",
      simulation.dirty ? "A synced parameter was written, so a packet is due." : "No synced parameter was written.",
      counted(packet.floats.size(), "float"), counted(packet.ints.size(), "int"),
      counted(packet.bytes.size(), "byte")));
  std::vector<std::string> saved;
  for (const NamedValue& item : simulation.profile) saved.push_back(item.name + '=' + format_value(item.value));
  page.names(saved.empty() ? "A profile saved now would be empty." : "A profile saved now holds",
             std::vector<std::string_view>(saved.begin(), saved.end()), 0, 12);
}

void write_simulation_json(const Analysis& analysis, const Simulation& simulation, Output& out) {
  JsonWriter json(out);
  json.document([&] {
    write_identity(json, analysis.avatar);
    json.list("values", analysis.registry.all(), [&](const Registered& item) {
      if (!item.stands()) return;
      const std::size_t i = analysis.registry.index_of(item);
      json.row([&] {
        json.field("name", item.name())
            .field("status", name_of(item.status))
            .field("wearer", simulation.wearer[i])
            .field("others", simulation.others[i]);
      });
    });
    json.field("dirty", simulation.dirty);
    json.key("packet").row([&] {
      json.list("floats", simulation.packet.floats)
          .list("ints", simulation.packet.ints)
          .list("bytes", simulation.packet.bytes);
    });
    json.key("core").row([&] {
      for (const NamedValue& item : simulation.core) json.field(item.name, item.value);
    });
    json.list("profile", simulation.profile, [&](const NamedValue& item) {
      json.row([&] { json.field("name", item.name).field("value", item.value); });
    });
    json.list("remarks", simulation.remarks);
  });
}

}  // namespace aaslint
