#include "formats/unity/yaml/scalar.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "formats/damage.hpp"

namespace aaslint::unity {
namespace {

class ScalarDecoder {
 public:
  ScalarDecoder(std::string_view source, int line) : rest_(source), line_(line) {}

  std::string decode() && {
    const char quote = rest_.starts_with('\'') || rest_.starts_with('"') ? take() : '\0';
    while (!rest_.empty()) {
      if (is_blank(rest_.front())) {
        fold_blanks();
        continue;
      }
      const char letter = take();
      if (letter == quote && !(quote == '\'' && skip("'"))) {
        if (!rest_.empty()) throw damaged("text follows a closing quote", line_);
        return std::move(text_);
      }
      if (letter == '\\' && quote == '"') {
        unescape();
      } else {
        text_ += letter;
      }
    }
    if (quote != '\0') throw cut_short("a quote is never closed", line_);
    return std::move(text_);
  }

 private:
  char take() {
    const char letter = rest_.front();
    rest_.remove_prefix(1);
    return letter;
  }

  bool skip(std::string_view prefix) {
    const bool there = rest_.starts_with(prefix);
    if (there) rest_.remove_prefix(prefix.size());
    return there;
  }

  std::string_view take_blanks() {
    const std::string_view blanks = rest_.substr(0, rest_.find_first_not_of(" \t\r\n"));
    rest_.remove_prefix(blanks.size());
    return blanks;
  }

  /// One line break stands for a space, and each further one for a line break.
  void fold_blanks() {
    const std::string_view blanks = take_blanks();
    const auto breaks = static_cast<std::size_t>(std::ranges::count(blanks, '\n'));
    if (breaks == 0) {
      text_ += blanks;
    } else {
      text_.append(std::max<std::size_t>(breaks - 1, 1), breaks == 1 ? ' ' : '\n');
    }
  }

  std::uint32_t take_hex(std::size_t digits) {
    const std::string_view hex = rest_.substr(0, digits);
    std::uint32_t code = 0;
    if (hex.size() != digits || std::from_chars(hex.data(), hex.data() + digits, code, 16).ptr != hex.data() + digits) {
      throw damaged("an escape lacks its hex digits", line_);
    }
    rest_.remove_prefix(digits);
    return code;
  }

  std::uint32_t take_utf16() {
    const std::uint32_t unit = take_hex(4);
    if (unit < 0xD800 || unit > 0xDBFF) return unit;
    const std::string_view before = rest_;
    // Unity may wrap the line between the two halves.
    if (rest_.starts_with("\\\n") || rest_.starts_with("\\\r")) {
      take();
      take_blanks();
    }
    if (skip("\\u")) {
      if (const std::uint32_t low = take_hex(4); low >= 0xDC00 && low <= 0xDFFF)
        return 0x10000 + ((unit - 0xD800) << 10U) + (low - 0xDC00);
    }
    rest_ = before;
    return unit;
  }

  void append_code_point(std::uint32_t code) {
    auto point = static_cast<utf8proc_int32_t>(code);
    if (!utf8proc_codepoint_valid(point)) point = 0xFFFD;
    std::array<utf8proc_uint8_t, 4> bytes{};
    text_.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(point, bytes.data()));
  }

  void unescape() {
    static constexpr std::string_view letters = "0abt\tnvfre \"/\\N_LP'";
    static constexpr std::array<std::uint32_t, letters.size()> meanings{
        0, 7, 8, 9, 9, 10, 11, 12, 13, 27, 32, 34, 47, 92, 0x85, 0xA0, 0x2028, 0x2029, 39};
    if (rest_.empty()) return;
    if (rest_.front() == '\n' || rest_.front() == '\r') {
      const auto breaks = std::ranges::count(take_blanks(), '\n');
      if (breaks > 1) text_.append(static_cast<std::size_t>(breaks - 1), '\n');
      return;
    }
    const char letter = take();
    if (letter == 'u') return append_code_point(take_utf16());
    if (letter == 'x' || letter == 'U') return append_code_point(take_hex(letter == 'x' ? 2 : 8));
    const std::size_t known = letters.find(letter);
    if (known == std::string_view::npos) throw damaged("a quoted text has an unknown escape", line_);
    append_code_point(meanings.at(known));
  }

  std::string_view rest_;
  int line_;
  std::string text_;
};

}  // namespace

std::string decode_scalar(std::string_view source, int line) { return ScalarDecoder(trimmed(source), line).decode(); }

}  // namespace aaslint::unity
