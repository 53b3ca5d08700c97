#include "formats/unity/yaml/node.hpp"

#include <algorithm>

#include "core/text/number.hpp"
#include "formats/damage.hpp"

namespace aaslint::unity {
namespace {

/// The colon that ends a key: one that a blank follows.
const char* find_key_end(const char* begin, const char* end) {
  while (begin < end && (*begin != ':' || !is_blank(begin[1]))) ++begin;
  return begin < end ? begin : nullptr;
}

}  // namespace

void Node::fail(std::string_view expected, std::uint32_t line) const { refuse_line(*lines_, line, expected); }

bool Node::starts_flow() const {
  return lines_ != nullptr && flow_end_ == nullptr && begin_[0] == ' ' && begin_[1] == '{';
}

/// The line on which a block starts below its key, or `last_` if the value is not a block.
std::uint32_t Node::first_inner_line() const {
  if (last_ - first_ <= 1 || flow_end_ != nullptr) return last_;
  const char* at = begin_;
  while (*at == ' ' || *at == '\r' || *at == '\t') ++at;
  if (*at != '\n') return last_;
  std::uint32_t line = first_ + 1;
  while (line < last_ && lines_->depth(line) == Lines::continuation) ++line;
  return line;
}

Node::Shape Node::shape() const {
  if (lines_ == nullptr || flow_end_ != nullptr) return Shape::scalar;
  if (starts_flow()) return Shape::flow_map;
  if (const std::uint32_t inner = first_inner_line(); inner < last_)
    return lines_->depth(inner) % 2 == 1 ? Shape::list : Shape::map;
  const std::string_view raw = source();
  if (raw == "[]") return Shape::list;
  const bool keyed = is_item_ && !raw.starts_with('\'') && !raw.starts_with('"') &&
                     find_key_end(begin_, lines_->end(first_)) != nullptr;
  return keyed ? Shape::map : Shape::scalar;
}

Node::Layout Node::find_layout() const {
  if (is_item_ && begin_[0] == ' ' && !is_blank(begin_[1]) && begin_[1] != '{')
    return {first_, lines_->depth(first_) / 2U + 2};
  const std::uint32_t inner = first_inner_line();
  if (inner < last_ ? lines_->depth(inner) % 2 == 1 : !source().empty() && source() != "{}")
    fail("a block of fields", first_);
  return {inner, inner < last_ ? lines_->depth(inner) / 2U : 0};
}

std::uint32_t Node::find_items() const {
  if (lines_ == nullptr) return 0;
  if (last_ - first_ == 1 && std::string_view(begin_, lines_->end(first_)) == " []") return last_;
  const std::uint32_t inner = first_inner_line();
  if (inner < last_) return inner;
  // Unity writes an empty dictionary as {}, and a full one as a list of pairs.
  if (const std::string_view raw = source(); raw != "[]" && raw != "{}") {
    if (raw.empty()) throw cut_short("a list has lost its items", line());
    fail("a list", first_);
  }
  return last_;
}

/// Where later versions write a list of pairs, Unity 5 repeats the key `data`.
Node Node::pair_on(std::uint32_t line) const {
  constexpr std::string_view key = "data:";
  if (trimmed(lines_->text(line)) != key) fail("a list", line);
  return {lines_, line, lines_->end_of(line, last_, lines_->depth(line)), lines_->end(line)};
}

/// For an item of several lines. If it is a wrapped value instead, that is checked.
bool Node::is_long_map() const {
  if (!is_item_ || is_blank(begin_[1])) return false;
  if (begin_[1] == '-' && is_blank(begin_[2])) return false;
  if (begin_[1] != '{' && begin_[1] != '\'' && begin_[1] != '"' && find_key_end(begin_, lines_->end(first_)) != nullptr)
    return true;
  expect_wrapped(*lines_, first_, last_, begin_, lines_->depth(first_) / 2U);
  return false;
}

Keys::Found Node::find_without_keys(std::string_view key) const {
  if (lines_ == nullptr) return {};
  const Layout layout = find_layout();
  return Keys(*lines_, layout.first, last_, layout.column).find(key);
}

std::string_view Node::flow_content() const {
  const std::string_view raw = source();
  if (!raw.ends_with('}')) throw cut_short("a brace is never closed", line());
  return trimmed(raw.substr(1, raw.size() - 2));
}

std::pair<std::string_view, Node> Node::take_flow_field(std::string_view& rest) const {
  const char* end = rest.data() + rest.size();
  const char* colon = std::find(rest.data(), end, ':');
  if (colon == end) fail("a field", first_);
  Node value(lines_, first_, last_, colon + 1);
  value.flow_end_ = std::find(colon, end, ',');
  const std::string_view key = trimmed({rest.data(), colon});
  rest = {value.flow_end_ == end ? end : value.flow_end_ + 1, end};
  return {key, value};
}

std::int64_t Node::integer() const {
  if (lines_ == nullptr) return 0;
  const auto value = parse_number<std::int64_t>(source());
  if (!value) fail("a whole number", first_);
  return *value;
}

double Node::number() const {
  if (lines_ == nullptr) return 0;
  const auto value = parse_number<double>(source());
  if (!value) fail("a number", first_);
  return static_cast<float>(*value);
}

Reference Node::reference() const {
  Reference reference;
  if (lines_ == nullptr) return reference;
  constexpr std::string_view id_key = " {fileID: ";
  constexpr std::string_view guid_key = "guid:";
  const char* end = lines_->start(last_) - 1;
  if (!std::string_view(begin_, end).starts_with(id_key)) fail("a reference", first_);
  const char* digits = begin_ + id_key.size();
  if (digits[0] == '0' && digits[1] == '}') return reference;
  const auto [after_id, error] = parse_id(digits, end, reference.id);
  if (error == std::errc() && *after_id == '}') return reference;
  std::string_view rest = source();
  if (!rest.ends_with('}')) throw cut_short("a brace is never closed", line());
  if (error != std::errc() || *after_id != ',') fail("a reference", first_);
  rest = trimmed({after_id + 1, &rest.back()});
  if (!rest.starts_with(guid_key)) fail("a GUID", first_);
  rest = trimmed(rest.substr(guid_key.size()));
  const auto guid = Guid::parse(rest.substr(0, 32));
  if (!guid || (rest.size() > 32 && rest[32] != ',')) fail("a GUID", first_);
  reference.guid = *guid;
  return reference;
}

}  // namespace aaslint::unity
