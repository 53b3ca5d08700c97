#pragma once

#include <atomic>
#include <functional>
#include <mutex>
#include <optional>
#include <unordered_map>

namespace aaslint {

/// Makes its value once, however many threads ask for it. Unlike std::call_once it copes with exceptions everywhere.
template <class Value>
class Once {
 public:
  template <class Make>
  const Value& get(Make make) {
    if (const Value* made = peek()) return *made;
    const std::scoped_lock guard(lock_);
    if (!value_) ready_ = &value_.emplace(make());
    return *value_;
  }

  /// Null until it is made.
  [[nodiscard]] const Value* peek() const { return ready_; }

 private:
  std::mutex lock_;
  std::optional<Value> value_;
  std::atomic<const Value*> ready_ = nullptr;
};

/// One such value for each key. Values never move, and `make` must not ask for its own key.
template <class Key, class Value, class Hash = std::hash<Key>>
class OnceMap {
 public:
  template <class Make>
  const Value& get(const Key& key, Make make) {
    std::unique_lock guard(lock_);
    Once<Value>& slot = slots_[key];
    guard.unlock();
    return slot.get(make);
  }

  const Value* peek(const Key& key) {
    const std::scoped_lock guard(lock_);
    const auto slot = slots_.find(key);
    return slot == slots_.end() ? nullptr : slot->second.peek();
  }

 private:
  std::mutex lock_;
  std::unordered_map<Key, Once<Value>, Hash> slots_;
};

}  // namespace aaslint
