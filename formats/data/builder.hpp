#pragma once

#include <string>
#include <vector>

#include "formats/data/value.hpp"

namespace aaslint {

/// Refuses a text that has opened more lists and maps than any valid one of its size holds, since each takes many times
/// its bytes in memory.
void limit_containers(std::size_t count, std::size_t text_size, int line);

/// Builds a Value from a parser's events, within the limit on nesting.
class ValueBuilder {
 public:
  /// In a map, scalars alternate between key and value.
  void add(Value value);
  void open(Value::Kind kind, int line);
  /// Returns the finished list or map, which lasts until the next event.
  Value& close();
  Value take() { return std::move(root_); }

 private:
  struct Open {
    Value value;
    bool has_key = false;
  };
  Value& place(Value&& value);

  std::vector<Open> open_;
  Value root_;
};

}  // namespace aaslint
