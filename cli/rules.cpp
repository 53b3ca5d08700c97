#include "formats/writers/rules.hpp"

#include "cli/commands.hpp"
#include "cli/session.hpp"

namespace aaslint::cli {
namespace {

int run_rules(Session& session) {
  const Options& options = session.options();
  const Rule* chosen = options.word.empty() ? nullptr : &rule_named(options.word);
  const std::span<const Rule* const> shown = chosen != nullptr ? std::span<const Rule* const>(&chosen, 1) : all_rules();
  session.write([&](Output& out) {
    if (options.format == "markdown") return write_rules_markdown(shown, out);
    (options.format == "json" ? write_rules_json : write_rules_text)(shown, out);
  });
  return exit_clean;
}

Action declare_rules(Flags& /*none*/) { return run_rules; }

}  // namespace

const Command rules_command{
    .name = "rules",
    .operands = "[RULE]",
    .least_operands = 0,
    .most_operands = 1,
    .starts_with_word = true,
    .summary = "What does a finding mean?",
    .examples =
        "  aaslint rules\n"
        "  aaslint rules demoted-parameter\n",
    .formats =
        [] {
          return std::vector<std::string_view>{"text", "json", "markdown"};
        },
    .declare = declare_rules,
};

}  // namespace aaslint::cli
