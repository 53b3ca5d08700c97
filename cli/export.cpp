#include "cli/commands.hpp"
#include "cli/flags.hpp"
#include "cli/session.hpp"
#include "formats/description/writer.hpp"

namespace aaslint::cli {
namespace {

int run_export(Session& session) {
  const Report& report = session.loader().load(session.options().paths, Depth::figures);
  if (session.tell_of_unread(report)) return exit_trouble;
  const Analysis& analysis = only_avatar(report);
  // PowerShell decodes a program's output with a legacy code page, which would garble names that are not ASCII.
  const Escaping escaping = session.output_is_redirected() ? Escaping::ascii : Escaping::minimal;
  const bool json = session.options().format == "json";
  session.write(
      [&](Output& out) { (json ? write_description_json : write_description_yaml)(analysis, escaping, out); });
  if (!analysis.exact())
    session.tell("The description is marked as not exact. `aaslint check` on the same path says why.");
  return exit_clean;
}

Action declare_export(Flags& flags) {
  flags.inputs();
  flags.add_ons();
  return run_export;
}

}  // namespace

const Command export_command{
    .name = "export",
    .operands = "PATH",
    .most_operands = 1,
    .summary = "Writes an avatar's description, to keep or to check elsewhere",
    .examples =
        "  aaslint export Assets/Fox/Fox.prefab --output fox.aas.yaml\n"
        "  aaslint export Main.unity --avatar Fox --format json\n",
    .formats =
        [] {
          return std::vector<std::string_view>{"yaml", "json"};
        },
    .declare = declare_export,
};

}  // namespace aaslint::cli
