#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "formats/unity/yaml/keys.hpp"
#include "formats/unity/yaml/reference.hpp"
#include "formats/unity/yaml/scalar.hpp"

namespace aaslint::unity {

/// A view of one value in a document. Nothing is parsed until it is asked for.
/// An absent node reads as zero, empty or null, and a value of the wrong shape throws an InputError.
class Node {
 public:
  enum class Shape : std::uint8_t { scalar, list, map, flow_map };

  Node() = default;
  /// Calls `visit` with the block that the key on line `first` introduces.
  template <class Visit>
  static void with_block(const Lines& lines, std::uint32_t first, std::uint32_t last, Visit visit) {
    Node(&lines, first, last, lines.end(first)).with_keys(visit);
  }

  explicit operator bool() const { return lines_ != nullptr; }
  [[nodiscard]] int line() const { return lines_ != nullptr ? lines_->number(first_) : 0; }
  [[nodiscard]] int last_line() const { return lines_ != nullptr ? lines_->number(last_ - 1) : 0; }
  [[nodiscard]] Shape shape() const;

  /// A field of a block map.
  [[gnu::always_inline]] Node operator[](std::string_view key) const {
    const Keys::Found found = keys_ != nullptr ? keys_->find(key) : find_without_keys(key);
    return found.value != nullptr ? Node(lines_, found.first, found.last, found.value) : Node();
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
    if (lines_ == nullptr) return;
    const auto visit_found = [&](std::string_view key, const Keys::Found& found) {
      visit(key, Node(lines_, found.first, found.last, found.value));
    };
    if (keys_ != nullptr) return keys_->each(visit_found);
    const Layout layout = find_layout();
    if (last_ - first_ > 1) return Keys(*lines_, layout.first, last_, layout.column).each(visit_found);
    // One line has room for no damage that its key does not show.
    if (layout.first == last_) return;
    const std::string_view key = key_on(*lines_, first_, layout.column);
    visit_found(key, {first_, last_, key.data() + key.size() + 1});
  }

  /// An item lasts only for its visit.
  template <class Visit>
  void each_item(Visit visit) const {
    const std::uint32_t first = find_items();
    for (std::uint32_t line = first; line < last_;) {
      Node item = item_on(line, lines_->depth(first));
      if (item.last_ - line > 1 && item.is_long_map()) {
        item.with_keys(visit);
      } else {
        visit(std::as_const(item));
      }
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
    if (flow_end_ == nullptr && raw.data() > lines_->end(first_)) fail("text", first_);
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
  /// Where the keys of a block map start.
  struct Layout {
    std::uint32_t first = 0;
    unsigned column = 0;
  };

  Node(const Lines* lines, std::uint32_t first, std::uint32_t last, const char* begin)
      : lines_(lines), begin_(begin), first_(first), last_(last) {}

  /// Checks the block once, for all the look-ups that `visit` makes.
  template <class Visit>
  void with_keys(Visit& visit) {
    const Layout layout = find_layout();
    const Keys keys(*lines_, layout.first, last_, layout.column);
    keys_ = &keys;
    visit(std::as_const(*this));
    keys_ = nullptr;
  }
  [[nodiscard]] Node item_on(std::uint32_t line, unsigned depth) const {
    if (lines_->depth(line) != depth) fail("a list", line);
    if (depth % 2 == 0) return pair_on(line);
    Node item(lines_, line, lines_->end_of(line, last_, depth), lines_->start(line) + depth / 2 + 1);
    item.is_item_ = true;
    return item;
  }
  [[nodiscard]] Node pair_on(std::uint32_t line) const;
  [[nodiscard]] bool is_long_map() const;
  [[nodiscard]] Keys::Found find_without_keys(std::string_view key) const;
  [[nodiscard]] bool starts_flow() const;
  [[nodiscard]] std::uint32_t first_inner_line() const;
  [[nodiscard]] Layout find_layout() const;
  [[nodiscard]] std::uint32_t find_items() const;
  [[nodiscard]] std::string_view flow_content() const;
  [[nodiscard]] std::pair<std::string_view, Node> take_flow_field(std::string_view& rest) const;
  [[noreturn]] void fail(std::string_view expected, std::uint32_t line) const;

  const Lines* lines_ = nullptr;
  const char* begin_ = nullptr;     ///< Just after the key's colon or the item's dash.
  const char* flow_end_ = nullptr;  ///< Set for a value inside braces.
  const Keys* keys_ = nullptr;      ///< Set while the block is being visited.
  std::uint32_t first_ = 0;
  std::uint32_t last_ = 0;
  bool is_item_ = false;
};

}  // namespace aaslint::unity
