#pragma once

#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

#include "formats/unity/yaml/lines.hpp"
#include "formats/unity/yaml/reference.hpp"
#include "formats/unity/yaml/scalar.hpp"

namespace aaslint::unity {

/// A view of one value in a document. Nothing is parsed until it is asked for.
/// An absent node reads as zero, empty or null, and a value of the wrong shape throws an InputError.
class Node {
 public:
  enum class Shape : std::uint8_t { scalar, list, map, flow_map };

  Node() = default;
  /// The block that the key on line `first` introduces.
  static Node block(const Lines& lines, std::uint32_t first, std::uint32_t last) {
    Node node(&lines, first, last, lines.end(first));
    // Every look-up in a document would work this out again.
    node.usual_block_ = first + 1 < last && lines.depth(first + 1) == 2 * usual_indent;
    return node;
  }

  explicit operator bool() const { return lines_ != nullptr; }
  [[nodiscard]] int line() const { return lines_ != nullptr ? lines_->number(first_) : 0; }
  [[nodiscard]] int last_line() const { return lines_ != nullptr ? lines_->number(last_ - 1) : 0; }
  [[nodiscard]] Shape shape() const;

  /// The last field of that name in a block map.
  [[gnu::always_inline]] Node operator[](std::string_view key) const {
    const Keys keys = usual_block_ ? Keys{first_ + 1, usual_indent} : find_keys();
    std::uint32_t end = last_;
    for (std::uint32_t line = last_; line-- > keys.first;) {
      // The first key of an item shares its line with the dash.
      if (lines_->depth(line) != 2 * keys.column && line != keys.first) {
        if (lines_->depth(line) < 2 * keys.column) fail("more indentation", line);
        continue;
      }
      const char* name = lines_->start(line) + keys.column;
      if (name[key.size()] == ':' && std::memcmp(name, key.data(), key.size()) == 0) {
        return {lines_, line, end, name + key.size() + 1};
      }
      end = line;
    }
    return {};
  }

  /// Calls `visit(key, value)` for each field of a block or flow map.
  template <class Visit>
  void each_field(Visit visit) const {
    if (starts_flow()) {
      for (std::string_view rest = flow_content(); !rest.empty();) {
        const auto [key, value] = take_flow_field(rest);
        visit(key, value);
      }
      return;
    }
    const Keys keys = find_keys();
    for (std::uint32_t line = keys.first; line < last_;) {
      const std::uint32_t end = end_of(line, 2 * keys.column);
      const std::string_view key = key_on(line, keys.column);
      visit(key, Node(lines_, line, end, key.data() + key.size() + 1));
      line = end;
    }
  }

  template <class Visit>
  void each_item(Visit visit) const {
    const std::uint32_t first = find_items();
    for (std::uint32_t line = first; line < last_;) {
      const unsigned depth = lines_->depth(first);
      if (lines_->depth(line) != depth || depth % 2 == 0) fail("a list", line);
      Node item(lines_, line, end_of(line, depth), lines_->start(line) + depth / 2 + 1);
      item.is_item_ = true;
      visit(item);
      line = item.last_;
    }
  }

  /// The value as it stands in the file.
  [[nodiscard]] std::string_view source() const {
    if (lines_ == nullptr) return {};
    return trimmed({begin_, flow_end_ != nullptr ? flow_end_ : lines_->start(last_) - 1});
  }
  /// Where in the file `source()` starts. For an empty value, that is just after the colon.
  [[nodiscard]] std::size_t offset() const { return lines_ != nullptr ? lines_->offset(source().data()) : 0; }
  /// The text, which lies in `scratch` if it had to be decoded.
  [[nodiscard]] std::string_view text(std::string& scratch) const {
    const std::string_view raw = source();
    if (raw.empty() || (last_ - first_ == 1 && raw.front() != '\'' && raw.front() != '"')) return raw;
    return scratch = decode_scalar(raw, line());
  }
  [[nodiscard]] std::string text() const {
    std::string scratch;
    return std::string(text(scratch));
  }
  [[nodiscard]] std::int64_t integer() const;
  [[nodiscard]] double number() const;
  [[nodiscard]] Reference reference() const;

 private:
  static constexpr unsigned usual_indent = 2;

  struct Keys {
    std::uint32_t first = 0;
    unsigned column = 0;
  };

  Node(const Lines* lines, std::uint32_t first, std::uint32_t last, const char* begin)
      : lines_(lines), begin_(begin), first_(first), last_(last) {}

  [[nodiscard]] std::uint32_t end_of(std::uint32_t line, unsigned depth) const {
    do ++line;
    while (line < last_ && lines_->depth(line) > depth);
    return line;
  }
  [[nodiscard]] bool starts_flow() const;
  [[nodiscard]] std::uint32_t first_inner_line() const;
  [[nodiscard]] Keys find_keys() const;
  [[nodiscard]] std::uint32_t find_items() const;
  [[nodiscard]] std::string_view key_on(std::uint32_t line, unsigned column) const;
  [[nodiscard]] std::string_view flow_content() const;
  [[nodiscard]] std::pair<std::string_view, Node> take_flow_field(std::string_view& rest) const;
  [[noreturn]] void fail(std::string_view expected, std::uint32_t line) const;

  const Lines* lines_ = nullptr;
  const char* begin_ = nullptr;     ///< Just after the key's colon or the item's dash.
  const char* flow_end_ = nullptr;  ///< Set for a value inside braces.
  std::uint32_t first_ = 0;
  std::uint32_t last_ = 0;
  bool is_item_ = false;
  bool usual_block_ = false;
};

}  // namespace aaslint::unity
