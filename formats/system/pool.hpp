#pragma once

#include <memory>
#include <mutex>
#include <vector>

namespace aaslint {

/// Lends objects to threads and takes them back. Unlike thread_local ones they outlive a thread, and MinGW runs their
/// destructors correctly.
template <class Item>
class Pool {
 public:
  auto borrow() {
    const auto give_back = [this](Item* item) {
      const std::scoped_lock guard(lock_);
      idle_.emplace_back(item);
    };
    const std::scoped_lock guard(lock_);
    if (idle_.empty()) idle_.push_back(std::make_unique<Item>());
    std::unique_ptr<Item, decltype(give_back)> item(idle_.back().release(), give_back);
    idle_.pop_back();
    return item;
  }

 private:
  std::mutex lock_;
  std::vector<std::unique_ptr<Item>> idle_;
};

}  // namespace aaslint
