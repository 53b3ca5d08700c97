#include "core/rules/rule.hpp"

namespace aaslint::rules::unreadable_file {
namespace {

void check(const Analysis& analysis, Drafts& drafts) {
  for (const Problem& problem : analysis.avatar.problems) drafts.add(unreadable(problem));
  for (const Problem& problem : analysis.avatar.animator->problems) drafts.add(unreadable(problem));
}

}  // namespace

const Rule rule{
    .name = "unreadable-file",
    .level = Level::error,
    .summary = "A file that matters could not be read.",
    .why =
        "The file is absent, binary, a Git LFS pointer, in a merge conflict, cut short or past a limit, or two "
        "different files share its GUID. Any figure that depends on it would be a guess, so the exit code is 2. "
        "No option, config or baseline hides this finding.",
    .cure = "Follow the help of the finding, which depends on the cause, and run aaslint again.",
    .check = check,
};

}  // namespace aaslint::rules::unreadable_file

aaslint::Finding aaslint::unreadable(const Problem& problem) {
  return {.help = problem.cure,
          .occurrences = {{.message = problem.cause, .where = problem.where}},
          .rule = &rules::unreadable_file::rule};
}
