#pragma once

#include <tsl/robin_map.h>
#include <tsl/robin_set.h>

#include <functional>
#include <memory>
#include <string_view>
#include <utility>

/// Tables by name. Each entry keeps its hash, so growing, and passing over other names, reads no text.
namespace aaslint {

struct NameHash {
  std::size_t operator()(std::string_view name) const;
};

/// With std::string as the key, it owns its names. Either way a std::string_view finds one.
template <class Value, class Key = std::string_view>
using NameMap = tsl::robin_map<Key, Value, NameHash, std::equal_to<>, std::allocator<std::pair<Key, Value>>, true>;

template <class Key = std::string_view>
using NameSet = tsl::robin_set<Key, NameHash, std::equal_to<>, std::allocator<Key>, true>;

}  // namespace aaslint
