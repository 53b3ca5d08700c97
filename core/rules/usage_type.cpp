#include <fmt/format.h>

#include <algorithm>

#include "core/rules/rule.hpp"

namespace aaslint::rules::usage_type {
namespace {

constexpr std::string_view cure =
    "In the Animator window, select the transition or blend tree and pick the parameter again, or replace the"
    " parameter with one of the type that it needs.";

bool misfits(const Use& read, ParameterType type) {
  if (read.actor == Actor::condition) return !read.condition.fits(type);
  return read.actor == Actor::blend_tree && type != ParameterType::floating;
}

void check(const Analysis& analysis, Drafts& drafts) {
  Finding& finding =
      drafts.start("These transitions and blend trees may never react: they do not fit their parameter's type.", cure);
  for (const Registered& item : analysis.registry.all()) {
    const Usage::Uses reads = analysis.usage.reads(item);
    const auto misfit = std::ranges::find_if(reads, [&](const Use* read) { return misfits(*read, item.type()); });
    if (misfit == reads.end()) continue;
    const Use& read = **misfit;
    const std::string demand =
        read.actor == Actor::condition ? fmt::format("tests for {}", read.condition.text()) : "needs a Float";
    finding.add({.parameter = item.name(),
                 .message = fmt::format("The {} may never react: it {}, but {} is {}.", read.text(), demand,
                                        item.name(), a_type(item.type())),
                 .detail = fmt::format("is {}; the {} {}", a_type(item.type()), read.text(), demand),
                 .where = read.where});
  }
}

}  // namespace

const Rule rule{
    .name = "usage-type",
    .level = Level::warning,
    .summary = "A condition or a blend tree does not fit its parameter's type.",
    .why =
        "True and false need a Bool, Greater and Less a Float or an Int, Equals and NotEqual an Int, and a blend "
        "tree a Float. Mismatches come from changing a type, or from merging controllers.",
    .cure = cure,
    .check = check,
};

}  // namespace aaslint::rules::usage_type
