#include "formats/writers/plan.hpp"

#include "cli/commands.hpp"
#include "cli/flags.hpp"
#include "cli/session.hpp"
#include "formats/system/parallel.hpp"

namespace aaslint::cli {
namespace {

int run_plan(Session& session) {
  const Report& report = session.loader().load(session.options().paths, Depth::figures, Extent::household);
  std::vector<Plan> plans(report.avatars.size());
  Families families;
  parallel_for(plans.size(), session.disk().jobs(),
               [&](std::size_t i) { plans[i] = make_plan(*report.avatars[i].analysis, families); });
  session.write([&](Output& out) {
    (session.options().format == "json" ? write_plan_json : write_plan_text)(report, plans, out);
  });
  return session.tell_of_unread(report) ? exit_trouble : exit_clean;
}

Action declare_plan(Flags& flags) {
  flags.toggle("--all", flags.shared.list_all, "List every step");
  flags.count("--max-bits", flags.shared.max_bits, 0, "Aim for this many bits, not for 3200");
  flags.inputs();
  flags.add_ons();
  return run_plan;
}

}  // namespace

const Command plan_command{
    .name = "plan",
    .operands = "PATH...",
    .summary = "How do I get bits back? Ranked steps, and the budget after them",
    .examples =
        "  aaslint plan Assets/Fox/Fox.prefab\n"
        "  aaslint plan Fox.prefab --with FaceTracking.controller\n",
    .declare = declare_plan,
};

}  // namespace aaslint::cli
