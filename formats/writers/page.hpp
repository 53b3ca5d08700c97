#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/rules/rule.hpp"
#include "formats/system/output.hpp"

namespace aaslint {

enum class Style : std::uint8_t { plain, strong, faint, good, bad, warn, note };

Style style_of(Level level);

struct Styled {
  std::string_view text;
  Style style = Style::plain;
};

struct Cell {
  std::string text;
  Style style = Style::plain;
  bool right = false;
  bool whole = false;  ///< Never broken at its spaces, so that it can be copied.
};

using Row = std::vector<Cell>;

inline Cell number_cell(long long number) { return {std::to_string(number), Style::plain, true}; }

/// Lays out text for a terminal. All that passes through it is made printable, so no name can act as a command.
class Page {
 public:
  explicit Page(Output& out) : out_(out) {}

  [[nodiscard]] const Look& look() const { return out_.look; }

  /// Never wrapped, so that a path stays clickable.
  void line(std::initializer_list<Styled> parts);
  /// Wraps `body` after `lead`, and indents the following lines. Short quoted phrases stay whole.
  void paragraph(Styled lead, Styled body, std::size_t indent);
  void paragraph(std::string_view text, std::size_t indent = 0);
  /// Wraps between the names, and sums up those past `most`.
  void names(std::string_view lead, std::span<const std::string_view> names, std::size_t indent, std::size_t most,
             std::string_view tail = "", std::size_t hang = 0);
  /// Aligns the columns. The last cell of a row wraps.
  void table(std::span<const Row> rows, std::size_t indent);
  /// An empty line, unless the page is at its start or has just had one.
  void gap();

 private:
  void put(std::string_view shown, Style style);
  void pad_to(std::size_t column);
  void word(std::string_view shown, Style style, std::size_t indent, bool spaced);
  void flow(std::string_view shown, Style style, std::size_t indent);
  void cell(const Cell& content, std::size_t start, std::size_t column_width, std::size_t indent, bool is_last);
  void end_line();

  Output& out_;
  std::size_t column_ = 0;
  bool line_has_text_ = false;
  bool after_gap_ = true;
};

}  // namespace aaslint
