#include "formats/writers/page.hpp"

#include <algorithm>
#include <array>

#include "core/text/blanks.hpp"
#include "core/text/unicode.hpp"

namespace aaslint {
namespace {

constexpr std::size_t gutter = 2;

/// A CI runner obeys a line that starts with :: or holds ##[, even in plain text.
std::string defused(std::string_view shown, bool starts_line) {
  std::string text(shown);
  for (std::size_t at = text.find("##["); at != std::string::npos; at = text.find("##[", at)) text.insert(at + 2, "\\");
  if (starts_line && trimmed(text).starts_with("::")) text.insert(text.find(':'), "\\");
  return text;
}

/// The next piece that a line break should not split.
std::string_view next_word(std::string_view text, std::size_t longest_phrase) {
  std::size_t from = 0;
  if (text.starts_with('`') || text.starts_with('"')) {
    const std::size_t closing = text.find(text.front(), 1);
    if (closing < longest_phrase) from = closing;
  }
  return text.substr(0, text.find(' ', from));
}

}  // namespace

Style style_of(Level level) {
  if (level == Level::error) return Style::bad;
  return level == Level::warning ? Style::warn : Style::note;
}

void Page::put(std::string_view shown, Style style) {
  static constexpr std::array<std::string_view, 7> codes{"",           "\x1b[1m",    "\x1b[2m",   "\x1b[32m",
                                                         "\x1b[1;31m", "\x1b[1;33m", "\x1b[1;36m"};
  const bool colored = look().color && style != Style::plain && !shown.empty();
  if (colored) out_ << codes.at(static_cast<std::size_t>(style));
  const bool may_be_obeyed = std::ranges::any_of(shown, [](char letter) { return letter == '#' || letter == ':'; });
  const std::string changed = may_be_obeyed ? defused(shown, !line_has_text_) : "";
  const std::string_view text = may_be_obeyed ? changed : shown;
  out_ << text;
  column_ += display_width(text);
  line_has_text_ = line_has_text_ || !trimmed(text).empty();
  if (colored) out_ << "\x1b[0m";
}

void Page::pad_to(std::size_t column) {
  for (; column_ < column; ++column_) out_ << ' ';
}

void Page::end_line() {
  out_.end_line();
  after_gap_ = !line_has_text_;
  column_ = 0;
  line_has_text_ = false;
}

void Page::gap() {
  if (!after_gap_) end_line();
}

void Page::line(std::initializer_list<Styled> parts) {
  for (const Styled& part : parts) put(printable(part.text), part.style);
  end_line();
}

void Page::word(std::string_view shown, Style style, std::size_t indent, bool spaced) {
  const std::size_t start = column_ + (spaced ? 1 : 0);
  const bool wraps = column_ > indent && start + display_width(shown) > look().width;
  if (wraps) end_line();
  pad_to(wraps ? indent : start);
  put(shown, style);
}

void Page::flow(std::string_view shown, Style style, std::size_t indent) {
  const std::size_t room = look().width - std::min(look().width, indent + 2);
  for (bool first = true; !shown.empty(); first = false) {
    const std::string_view piece = next_word(shown, shown.starts_with('`') ? std::string_view::npos : room);
    word(piece, style, indent, !first);
    shown.remove_prefix(std::min(shown.size(), piece.size() + 1));
  }
}

void Page::paragraph(Styled lead, Styled body, std::size_t indent) {
  put(printable(lead.text), lead.style);
  flow(printable(body.text), body.style, indent);
  end_line();
}

void Page::paragraph(std::string_view text, std::size_t indent) {
  pad_to(indent);
  paragraph({}, {text}, indent);
}

void Page::names(std::string_view lead, std::span<const std::string_view> names, std::size_t indent, std::size_t most,
                 std::string_view tail, std::size_t hang) {
  const std::size_t shown = look().every_parameter || names.size() <= most + 1 ? names.size() : most;
  pad_to(indent);
  put(printable(lead), Style::plain);
  if (hang == 0) hang = lead.empty() ? indent : indent + 2;
  for (std::size_t i = 0; i < shown; ++i)
    word(printable(names[i]) + (i + 1 < shown ? "," : ""), Style::plain, hang, i > 0 || !lead.empty());
  if (shown < names.size()) word(fmt::format("and {} more", names.size() - shown), Style::faint, hang, true);
  if (!tail.empty()) word(tail, Style::plain, hang, true);
  end_line();
}

void Page::cell(const Cell& content, std::size_t start, std::size_t column_width, std::size_t indent, bool is_last) {
  const std::string shown = printable(content.text);
  if (shown.empty()) return;
  const std::size_t width = display_width(shown);
  std::size_t at = start + (content.right ? column_width - std::min(column_width, width) : 0);
  if (line_has_text_) {
    constexpr std::size_t least_room = 30;
    at = std::max(at, column_ + gutter);
    if (at + (is_last && !content.whole ? std::min(width, least_room) : width) > look().width) {
      end_line();
      at = indent + 2 * gutter;
    }
  }
  pad_to(at);
  at + width > look().width && !content.whole ? flow(shown, content.style, at) : put(shown, content.style);
}

void Page::table(std::span<const Row> rows, std::size_t indent) {
  // One very long name pushes its own row out of line, not the whole column.
  const std::size_t widest = look().width / 2;
  std::vector<std::size_t> widths;
  for (const Row& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::size_t width = display_width(printable(row[i].text));
      widths[i] = std::max(widths[i], width <= widest ? width : 1);
    }
  }
  for (const Row& row : rows) {
    std::size_t start = indent;
    for (std::size_t i = 0; i < row.size(); ++i) {
      cell(row[i], start, widths[i], indent, i + 1 == row.size());
      if (widths[i] > 0) start += widths[i] + gutter;
    }
    end_line();
  }
}

}  // namespace aaslint
