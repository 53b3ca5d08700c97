#include "formats/data/json_writer.hpp"

#include <cmath>

#include "core/model/parameter.hpp"
#include "core/text/unicode.hpp"

namespace aaslint {

void write_quoted(Output& out, std::string_view text, Escaping escaping) {
  const char also_special = escaping == Escaping::script ? '<' : '"';
  out << '"';
  while (!text.empty()) {
    const std::size_t plain = plain_prefix(text, '"', '\\', also_special);
    out << text.substr(0, plain);
    text.remove_prefix(plain);
    if (text.empty()) break;
    const Character character = take_character(text);
    const auto code = static_cast<std::uint32_t>(character.code);
    if (code == '"' || code == '\\') {
      out << '\\' << character.bytes;
    } else if (code >= 0x80 && escaping != Escaping::ascii && !is_invisible_command(character.code)) {
      out << character.bytes;
    } else if (code < 0x10000) {
      out.print("\\u{:04x}", code);
    } else {
      out.print("\\u{:04x}\\u{:04x}", 0xD800 + ((code - 0x10000) >> 10U), 0xDC00 + (code & 0x3FFU));
    }
  }
  out << '"';
}

void JsonWriter::new_line() {
  out_.end_line();
  out_ << std::string_view("                                ").substr(0, 2 * depth_);
}

void JsonWriter::separate() {
  const bool first = std::exchange(first_, false);
  if (std::exchange(after_key_, false)) return;
  if (!first) out_ << (on_one_line_ ? ", " : ",");
  if (!on_one_line_) new_line();
}

void JsonWriter::open(char bracket) {
  separate();
  out_ << bracket;
  ++depth_;
  first_ = true;
}

JsonWriter& JsonWriter::close(char bracket) {
  --depth_;
  if (!std::exchange(first_, false) && !on_one_line_) new_line();
  out_ << bracket;
  return *this;
}

JsonWriter& JsonWriter::literal(std::string_view text) {
  separate();
  out_ << text;
  return *this;
}

JsonWriter& JsonWriter::value(std::string_view text) {
  separate();
  write_quoted(out_, text, escaping_);
  return *this;
}

JsonWriter& JsonWriter::value(double number) {
  return std::isfinite(number) ? literal(format_value(number)) : value(format_value(number));
}

}  // namespace aaslint
