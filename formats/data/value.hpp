#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/problem.hpp"

namespace aaslint {

/// A JSON or YAML document with line numbers. Scalars stay text until a field says what they are.
/// Its errors have a line but no file.
struct Value {
  enum class Kind : std::uint8_t { null, scalar, list, map };

  std::string key;
  std::string scalar;
  std::vector<Value> children;
  int line = 0;
  Kind kind = Kind::null;

  /// Fails unless this is a map whose keys are all known, and appear once.
  void expect_keys(std::initializer_list<std::string_view> known) const;
  [[nodiscard]] const Value* find(std::string_view name) const;
  [[nodiscard]] const Value& at(std::string_view name) const;

  /// A key without a value counts as an empty list.
  [[nodiscard]] std::span<const Value> items() const;
  /// A list's items, or a lone scalar as a list of one.
  [[nodiscard]] std::span<const Value> one_or_more() const;
  [[nodiscard]] const std::string& text() const;
  /// Of a key that may be absent.
  [[nodiscard]] std::string text_or_empty(std::string_view name) const {
    const Value* field = find(name);
    return field != nullptr ? field->text() : "";
  }
  [[nodiscard]] bool flag() const;
  /// Takes true and false as 1 and 0.
  [[nodiscard]] double number() const;
  [[nodiscard]] int count() const;

  /// Fails unless `schemaVersion` is absent or 1.
  void expect_version_1() const;
  [[noreturn]] void fail(std::string cause, std::string cure) const;
};

}  // namespace aaslint
