#include "formats/writers/explain.hpp"

#include "cli/commands.hpp"
#include "cli/flags.hpp"
#include "cli/session.hpp"

namespace aaslint::cli {
namespace {

int run_explain(Session& session) {
  const Options& options = session.options();
  const Storage& storage = session.disk().storage();
  if (storage.kind_of(options.word) != os::Kind::absent && options.paths[0] != "-" &&
      storage.kind_of(options.paths[0]) == os::Kind::absent) {
    throw InputError("There is no such file or folder.", "The name comes before the path: `aaslint explain NAME PATH`.",
                     {file_shown_as(options.paths[0])});
  }
  const Report& report = session.loader().load(options.paths, Depth::findings);
  const bool unread = session.tell_of_unread(report);
  std::vector<Explanation> explanations;
  for (const AvatarReport& avatar : report.avatars) {
    if (auto explanation = explain(options.word, avatar)) explanations.push_back(std::move(*explanation));
  }
  if (explanations.empty() && unread) return exit_trouble;
  if (explanations.empty()) {
    std::vector<const Analysis*> searched;
    searched.reserve(report.avatars.size());
    for (const AvatarReport& avatar : report.avatars) searched.push_back(avatar.analysis.get());
    throw unknown_parameter(options.word, searched);
  }
  session.write(
      [&](Output& out) { (options.format == "json" ? write_explain_json : write_explain_text)(explanations, out); });
  return unread ? exit_trouble : exit_clean;
}

Action declare_explain(Flags& flags) {
  flags.inputs();
  flags.add_ons();
  return run_explain;
}

}  // namespace

const Command explain_command{
    .name = "explain",
    .operands = "NAME PATH",
    .least_operands = 2,
    .starts_with_word = true,
    .summary = "Why does a parameter behave so? All that reads and writes it",
    .examples =
        "  aaslint explain Hat Assets/Fox/Fox.prefab\n"
        "  aaslint explain \"#Menu\" MyProject --avatar Fox\n",
    .declare = declare_explain,
};

}  // namespace aaslint::cli
