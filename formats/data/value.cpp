#include "formats/data/value.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "core/text/number.hpp"
#include "core/text/spelling.hpp"

namespace aaslint {
namespace {

std::string called(const Value& value) { return value.key.empty() ? "This entry" : fmt::format("\"{}\"", value.key); }

std::optional<bool> truth_of(const std::string& text) {
  const std::string word = lowercase(text);
  if (word == "true" || word == "yes" || word == "on" || word == "1") return true;
  if (word == "false" || word == "no" || word == "off" || word == "0") return false;
  return std::nullopt;
}

void expect_map(const Value& value) {
  if (value.kind != Value::Kind::map)
    value.fail(called(value) + " is not a set of keys and values.",
               "Write each as `key: value`, with a space after the colon.");
}

}  // namespace

void Value::fail(std::string cause, std::string cure) const {
  throw InputError(std::move(cause), std::move(cure), {{}, line});
}

void Value::expect_keys(std::initializer_list<std::string_view> known) const {
  expect_map(*this);
  for (const Value& field : children) {
    if (std::ranges::find(known, field.key) == known.end()) {
      std::string cure = suggest_or_list(field.key, known);
      if (field.key.find(':') != std::string::npos) cure = "Put a space after the colon.";
      if (field.kind == Kind::null && parse_number<int>(field.key)) cure = "Write decimals with a point, as in 0.5.";
      field.fail(fmt::format("The key \"{}\" is unknown.", field.key), cure);
    }
    if (find(field.key) != &field)
      field.fail(fmt::format("The key \"{}\" appears twice.", field.key),
                 "Remove one, or start a new list item with a dash.");
  }
}

const Value* Value::find(std::string_view name) const {
  expect_map(*this);
  const auto found = std::ranges::find(children, name, &Value::key);
  return found == children.end() ? nullptr : &*found;
}

const Value& Value::at(std::string_view name) const {
  const Value* found = find(name);
  if (found == nullptr) fail(fmt::format("The key \"{}\" is missing.", name), "Add it.");
  return *found;
}

std::span<const Value> Value::items() const {
  if (kind != Kind::list && kind != Kind::null)
    fail(called(*this) + " is not a list.",
         "Put its items in [brackets], or in YAML start each with a dash and a space.");
  return children;
}

std::span<const Value> Value::one_or_more() const { return kind == Kind::scalar ? std::span(this, 1) : items(); }

const std::string& Value::text() const {
  if (kind == Kind::null)
    fail(called(*this) + " has no value.", R"(Give it one. Quote a name that starts with # or is null, as in "#Foo".)");
  if (kind != Kind::scalar)
    fail(called(*this) + " is not a single value.",
         "If it is a name with brackets or a colon in it, put it in quotes.");
  return scalar;
}

bool Value::flag() const {
  const auto truth = truth_of(text());
  if (!truth)
    fail(fmt::format("{} is \"{}\", which is neither true nor false.", called(*this), scalar), "Write true or false.");
  return *truth;
}

double Value::number() const {
  if (const auto value = parse_number<double>(text())) return *value;
  const auto truth = truth_of(scalar);
  if (!truth)
    fail(fmt::format("{} is \"{}\", which is not a number.", called(*this), scalar),
         "Write a number such as 1 or 0.5, with a point for decimals.");
  return *truth ? 1 : 0;
}

int Value::count() const {
  const auto value = parse_number<int>(text());
  if (!value || *value < 0)
    fail(fmt::format("{} is \"{}\", which is not a whole number from 0 up.", called(*this), scalar),
         "Write digits only.");
  return *value;
}

void Value::expect_version_1() const {
  const Value* version = find("schemaVersion");
  if (version != nullptr && version->number() != 1) {
    version->fail(fmt::format("This file has schemaVersion {}, and this aaslint reads only 1.", version->scalar),
                  "Update aaslint.");
  }
}

}  // namespace aaslint
