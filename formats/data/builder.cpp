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

Value& ValueBuilder::place(Value&& value) {
  if (open_.empty()) return root_ = std::move(value);
  Open& parent = open_.back();
  std::vector<Value>& children = parent.value.children;
  if (parent.value.kind == Value::Kind::list) return children.emplace_back(std::move(value));
  parent.has_key = !parent.has_key;
  if (parent.has_key) {
    if (value.kind != Value::Kind::scalar)
      value.fail("A key is missing or is not plain text.", "Write each field as `key: value`.");
    if (children.empty()) children.reserve(2);
    return children.emplace_back(Value{.key = std::move(value.scalar), .line = value.line});
  }
  // A field is on its key's line: an empty value has none of its own.
  Value& field = children.back();
  field.kind = value.kind;
  field.scalar = std::move(value.scalar);
  field.children = std::move(value.children);
  return field;
}

void ValueBuilder::add(Value value) { place(std::move(value)); }

void ValueBuilder::open(Value::Kind kind, int line) {
  if (open_.size() == limits::nesting) throw too_deep(line);
  open_.push_back({{.line = line, .kind = kind}});
}

Value& ValueBuilder::close() {
  Value finished = std::move(open_.back().value);
  open_.pop_back();
  return place(std::move(finished));
}

}  // namespace aaslint
