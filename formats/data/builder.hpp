#pragma once

#include <string>
#include <string_view>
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
  void add_scalar(std::string_view text, int line);
  void open(Value::Kind kind, int line);
  /// Returns the finished list or map, which lasts until the next event.
  Value& close();
  Value take() { return std::move(root_); }

 private:
  struct Open {
    std::vector<Value> children;
    int line = 0;
    Value::Kind kind = Value::Kind::list;
    bool has_key = false;
  };
  /// Where the next value goes. Null if it is a key, which then has its place already.
  Value* place(Value::Kind kind, std::string_view text, int line);

  std::vector<Open> open_;
  Value root_;
};

}  // namespace aaslint
