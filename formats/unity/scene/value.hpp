#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/unity/scene/placed.hpp"

namespace aaslint::unity {

/// One field of a component, after every variant has had its say. It lasts as long as the component does.
class Value {
 public:
  Value(const Placed& owner, const Property& property) : owner_(&owner), property_(&property) {}

  /// A key that the file lacks reads as zero, empty or null. One that the component did not name is a logic_error.
  Value operator[](std::string_view key) const { return {*owner_, (*property_)[key]}; }
  [[nodiscard]] std::vector<Value> items() const;
  /// For a `key@`: the block that it leads to, whose `text()` is its class. Nothing for a null reference.
  [[nodiscard]] std::optional<Value> managed() const;

  [[nodiscard]] bool present() const { return property_->line != 0; }
  [[nodiscard]] const std::string& text() const { return property_->text; }
  /// Text that is no number is an InputError, with the file and line that set it.
  [[nodiscard]] double number(double if_absent = 0) const;
  [[nodiscard]] int integer(int if_absent = 0) const;
  [[nodiscard]] bool flag(bool if_absent = false) const { return number(if_absent ? 1 : 0) != 0; }
  /// Without a GUID, it is relative to `file()`.
  [[nodiscard]] const Reference& reference() const { return property_->reference; }

  /// The object that a reference to a GameObject, Transform or Animator leads to, as the outermost file has it. Empty
  /// if it is null, removed or in another asset.
  [[nodiscard]] Lineage object() const;
  /// The outermost file's id of the component that a reference leads to, or 0.
  [[nodiscard]] FileId component_id() const;

  /// The file that last set it.
  [[nodiscard]] const AssetFile& file() const {
    return property_->modified_in != nullptr ? *property_->modified_in : *owner_->file;
  }
  [[nodiscard]] Location where() const { return {file().name, present() ? property_->line : owner_->component.line}; }
  /// Whether a variant further out set this one.
  [[nodiscard]] bool set_after(const Value& other) const { return hop() > other.hop(); }

 private:
  [[nodiscard]] std::vector<Placed::Hop>::const_iterator hop() const;

  const Placed* owner_;
  const Property* property_;
};

}  // namespace aaslint::unity
