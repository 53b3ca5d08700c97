#include "cli/check.hpp"

#include <algorithm>

#include "cli/baselines.hpp"
#include "cli/commands.hpp"
#include "cli/flags.hpp"
#include "cli/watch.hpp"
#include "formats/writers/check/writers.hpp"

namespace aaslint::cli {

Report& load_report(Session& session, const CheckOptions& own) {
  const Options& options = session.options();
  // The page shows the plan, which needs to know who else uses each file.
  const Extent extent = options.format == "html" || own.also_html ? Extent::household : Extent::given;
  Report& report = session.loader().load(options.paths, Depth::findings, extent);
  if (own.write_baseline) {
    // An output that will be refused must not leave a baseline behind.
    if (options.output) session.refuse_if_input(*options.output);
    if (options.output && os::full_path(*options.output) == os::full_path(*own.write_baseline)) {
      throw InputError("--output and --write-baseline name the same file.", "Give each a file of its own.");
    }
    accept_findings(session, report, *own.write_baseline);
  }
  // The config's baseline may be the one that was just written.
  if (own.baseline || !own.write_baseline) apply_baselines(session.disk(), options, report, own.baseline);
  return report;
}

int write_report(Session& session, const CheckOptions& own, const Report& report) {
  const Options& options = session.options();
  session.write(
      [&](Output& out) { std::ranges::find(report_formats, options.format, &ReportFormat::name)->write(report, out); });
  if (own.also_html) session.write_file(*own.also_html, [&](Output& out) { write_html(report, out); });
  if (options.output || (options.format != "text" && options.format != "github")) session.tell_of_unread(report);
  if (!report.fully_read()) return exit_trouble;
  return report.fails() ? exit_findings : exit_clean;
}

namespace {

std::vector<std::string_view> check_formats() {
  std::vector<std::string_view> names;
  std::ranges::transform(report_formats, std::back_inserter(names), &ReportFormat::name);
  return names;
}

Action declare_check(Flags& flags) {
  const auto own = std::make_shared<CheckOptions>();
  flags.toggle("--parameters", flags.shared.list_all, "List every parameter, and the cost by prefix");
  flags.policy();
  flags.text("--baseline", "FILE", own->baseline, "Leave out the findings in a baseline");
  flags.text("--write-baseline", "FILE", own->write_baseline, "Accept today's findings, and store them");
  flags.toggle("--watch", own->watch, "Check again after each save");
  flags.inputs();
  flags.add_ons();
  return [own](Session& session) {
    return own->watch ? run_watch(session, *own) : write_report(session, *own, load_report(session, *own));
  };
}

}  // namespace

const Command check_command{
    .name = "check",
    .operands = "PATH...",
    .summary = "Will it work? Bits, demoted and missing parameters (the default)",
    .examples =
        "  aaslint MyProject\n"
        "  aaslint Assets/Fox/Fox.prefab --parameters\n"
        "  aaslint Fox.prefab --with FaceTracking.controller\n"
        "  aaslint MyProject --watch --output report.html\n",
    .formats = check_formats,
    .declare = declare_check,
};

}  // namespace aaslint::cli
