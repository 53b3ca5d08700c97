#include "core/rules/rule.hpp"

namespace aaslint::rules::nothing_to_check {

const Rule rule{
    .name = "nothing-to-check",
    .level = Level::note,
    .summary = "A project or package in a batch holds nothing that aaslint checks.",
    .why =
        "It has no avatar, add-on, controller or description, or all of them are excluded. It gets a row of its own, "
        "so that a product whose avatar was left out does not vanish from the list.",
    .cure = "If it should hold an avatar, save that as a prefab or in a scene, and export it again.",
    // It is about a product, and so has nothing to say about any avatar.
    .check = [](const Analysis& /*analysis*/, Drafts& /*drafts*/) {},
};

}  // namespace aaslint::rules::nothing_to_check

aaslint::Finding aaslint::empty_product(const FileRef& product) {
  const Rule& rule = rules::nothing_to_check::rule;
  return {.help = std::string(rule.cure),
          .occurrences = {{.message = "There is nothing to check here: no avatar, add-on, controller or description.",
                           .where = {product}}},
          .rule = &rule,
          .level = rule.level};
}
