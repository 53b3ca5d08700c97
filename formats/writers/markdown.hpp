#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/rules/rule.hpp"
#include "formats/system/output.hpp"

namespace aaslint {

/// Text that renders as itself in GitHub's Markdown, in a table too: no markup, link, mention or emoji.
std::string markdown_text(std::string_view text);

/// A list for running text, which sums up the names past `most`. A pull request's comment has a size limit.
std::string markdown_names(std::span<const std::string_view> names, std::size_t most);

/// As an item of a list.
void write_markdown_finding(const Finding& finding, Output& out);

}  // namespace aaslint
