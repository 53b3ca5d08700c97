#pragma once

#include <concepts>
#include <cstdint>
#include <string_view>
#include <utility>

#include "formats/system/output.hpp"

namespace aaslint {

enum class Escaping : std::uint8_t {
  minimal,
  script,  ///< For a <script> element, which a `<` could end.
  ascii,   ///< For a shell that may re-encode what passes through it.
};

/// Writes `text` as a JSON string. Bytes that are not UTF-8 become the replacement character.
void write_quoted(Output& out, std::string_view text, Escaping escaping);

/// Streams indented JSON. Building a tree first would cost several times the check itself on a large batch.
class JsonWriter {
 public:
  explicit JsonWriter(Output& out, Escaping escaping = Escaping::minimal) : out_(out), escaping_(escaping) {}

  /// The outermost object, which starts with the version of its format.
  template <class Fill>
  void document(Fill fill) {
    object([&] {
      field("schemaVersion", 1);
      fill();
    });
    out_.end_line();
  }

  template <class Fill>
  JsonWriter& object(Fill fill) {
    open('{');
    fill();
    return close('}');
  }

  /// An object on one line.
  template <class Fill>
  JsonWriter& row(Fill fill) {
    open('{');
    const bool outer = std::exchange(on_one_line_, true);
    fill();
    close('}');
    on_one_line_ = outer;
    return *this;
  }

  template <class Fill>
  JsonWriter& array(Fill fill) {
    open('[');
    fill();
    return close(']');
  }

  template <class Items, class Write>
  JsonWriter& list(std::string_view name, const Items& items, Write write) {
    return key(name).array([&] {
      for (const auto& item : items) write(item);
    });
  }

  template <class Items>
  JsonWriter& list(std::string_view name, const Items& items) {
    return list(name, items, [&](const auto& item) { value(item); });
  }

  template <class Value>
  JsonWriter& field(std::string_view name, const Value& content) {
    return key(name).value(content);
  }

  JsonWriter& field_if_any(std::string_view name, std::string_view text) {
    return text.empty() ? *this : field(name, text);
  }

  /// `name` must need no escaping.
  JsonWriter& key(std::string_view name) {
    separate();
    out_ << '"' << name << "\": ";
    after_key_ = true;
    return *this;
  }

  JsonWriter& null() { return literal("null"); }
  JsonWriter& value(std::string_view text);
  JsonWriter& value(const char* text) { return value(std::string_view(text)); }
  JsonWriter& value(bool truth) { return literal(truth ? "true" : "false"); }
  /// JSON has no infinity, so what is not finite becomes the text "inf", "-inf" or "nan".
  JsonWriter& value(double number);
  template <std::integral Integer>
  JsonWriter& value(Integer number) {
    const fmt::format_int digits(number);
    return literal({digits.data(), digits.size()});
  }

 private:
  JsonWriter& literal(std::string_view text);
  void separate();
  void new_line();
  void open(char bracket);
  JsonWriter& close(char bracket);

  Output& out_;
  Escaping escaping_;
  std::size_t depth_ = 0;
  bool first_ = true;
  bool after_key_ = true;
  bool on_one_line_ = false;
};

}  // namespace aaslint
