#include "formats/data/builder.hpp"

#include <algorithm>

#include "core/model/limits.hpp"
#include "formats/damage.hpp"

namespace aaslint {

void limit_containers(std::size_t count, std::size_t text_size, int line) {
  constexpr std::size_t least_bytes_each = 16;
  if (count <= std::max(2 * limits::list_items, text_size / least_bytes_each)) return;
  throw InputError("This file has more lists and maps than the limit of one for each 16 bytes.",
                   "Remove the empty ones, or check that this is the file that you meant.", {{}, line});
}

Value* ValueBuilder::place(Value::Kind kind, std::string_view text, int line) {
  if (open_.empty()) return &(root_ = {.scalar = std::string(text), .line = line, .kind = kind});
  Open& parent = open_.back();
  std::vector<Value>& children = parent.children;
  const bool in_map = parent.kind == Value::Kind::map;
  if (children.empty() && in_map) children.reserve(2);
  // A field is on its key's line: an empty value has none of its own.
  if (!parent.has_key) children.emplace_back().line = line;
  Value& value = children.back();
  parent.has_key = in_map && !parent.has_key;
  if (!parent.has_key) {
    value.kind = kind;
    value.scalar += text;
    return &value;
  }
  if (kind != Value::Kind::scalar)
    value.fail("A key is missing or is not plain text.", "Write each field as `key: value`.");
  value.key += text;
  return nullptr;
}

void ValueBuilder::add(Value value) {
  if (Value* placed = place(value.kind, value.scalar, value.line)) placed->children = std::move(value.children);
}

void ValueBuilder::add_scalar(std::string_view text, int line) { place(Value::Kind::scalar, text, line); }

void ValueBuilder::open(Value::Kind kind, int line) {
  if (open_.size() == limits::nesting) throw too_deep(line);
  open_.push_back({.line = line, .kind = kind});
}

Value& ValueBuilder::close() {
  Open closed = std::move(open_.back());
  open_.pop_back();
  Value& finished = *place(closed.kind, "", closed.line);
  finished.children = std::move(closed.children);
  return finished;
}

}  // namespace aaslint
