#pragma once

#include <algorithm>
#include <initializer_list>
#include <memory>
#include <string_view>

#include "formats/unity/components/scope.hpp"

/// What the components that write parameters share.
namespace aaslint::unity::components {

inline bool is_among(double value, std::initializer_list<int> choices) {
  return std::ranges::find(choices, value) != choices.end();
}

class Writer {
 public:
  Writer(const Placed& component, AvatarScope& scope, Actor actor);

  /// Notes a write to the avatar's parameter that the field `name` holds.
  void write(const Value& name, const Values& values, bool also_reads = false);
  /// Likewise, on the Animator that a reference leads to.
  void write_to(const Value& animator, const Value& name, const Values& values, bool also_reads = false);
  [[nodiscard]] Use use_of(const Value& name, bool writes, const Values& values = {}) const;

 private:
  AvatarScope& scope_;
  Actor actor_;
  std::shared_ptr<const Place> place_;
};

/// Throws if the file ends inside the component's list `key`, whose items each have `item_key`.
void expect_whole_list(const Document& document, const Property& component, std::string_view key,
                       std::string_view item_key);

}  // namespace aaslint::unity::components
