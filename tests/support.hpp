#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/model/limits.hpp"
#include "core/model/parameter.hpp"
#include "formats/system/real_storage.hpp"

namespace aaslint::testing_support {

class TextSink final : public os::Sink {
 public:
  void write(std::string_view bytes) override { text += bytes; }
  [[nodiscard]] std::optional<int> terminal_width() const override { return columns; }

  std::string text;
  std::optional<int> columns;
};

inline std::string file_text(const std::string& path) {
  return read_all(*real_storage().open(path), limits::asset_bytes);
}

/// `count` parameters named F0, F1 and so on, followed by `rest`.
inline std::vector<Parameter> floats_then(int count, const std::vector<Parameter>& rest = {}) {
  std::vector<Parameter> parameters;
  parameters.reserve(count + rest.size());
  for (int i = 0; i < count; ++i) parameters.push_back({"F" + std::to_string(i)});
  parameters.insert(parameters.end(), rest.begin(), rest.end());
  return parameters;
}

}  // namespace aaslint::testing_support
