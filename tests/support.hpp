#pragma once

#include <filesystem>
#include <optional>
#include <random>
#include <string>
#include <vector>

#include "core/model/limits.hpp"
#include "core/model/parameter.hpp"
#include "formats/system/real_storage.hpp"

namespace aaslint::testing_support {

class TextSink final : public os::TextSink {
 public:
  [[nodiscard]] std::optional<int> terminal_width() const override { return columns; }

  std::optional<int> columns;
};

/// An empty folder on the real disk, for as long as it lives.
struct ScratchFolder : Pinned {
  ScratchFolder() { std::filesystem::create_directory(path); }
  ~ScratchFolder() { std::filesystem::remove_all(path); }

  const std::string path =
      (std::filesystem::temp_directory_path() / ("aaslint-test-" + std::to_string(std::random_device()()))).string();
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
