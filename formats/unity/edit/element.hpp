#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "formats/unity/yaml/reference.hpp"

namespace aaslint::unity {

/// Bytes of a file.
struct Range {
  std::size_t begin = 0;
  std::size_t end = 0;

  bool operator==(const Range&) const = default;
  bool operator<(const Range& other) const { return std::pair(begin, end) < std::pair(other.begin, other.end); }
};

/// A value of a document, with its place in the file. Unlike a Node it outlasts the reading.
/// An absent field reads as zero, empty or null.
struct Element {
  enum class Kind : std::uint8_t { absent, scalar, reference, list, map };
  Kind kind = Kind::absent;
  std::string key;  ///< Empty for an item of a list.
  std::string text;
  Reference reference;
  Range value;
  Range lines;  ///< Whole, from the key or dash on.
  std::vector<Element> children;
  const Element* parent = nullptr;

  explicit operator bool() const { return kind != Kind::absent; }
  const Element& operator[](std::string_view name) const;
  [[nodiscard]] double number() const;
  /// The innermost field whose lines hold this byte.
  [[nodiscard]] const Element& at(std::size_t offset) const;
};

/// The fields of the one document that `range` of the file holds, from its header on.
std::unique_ptr<const Element> read_elements(std::string_view file, Range range);

}  // namespace aaslint::unity
