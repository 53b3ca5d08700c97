#pragma once

#include <exception>
#include <optional>
#include <string>
#include <string_view>

#include "core/model/pinned.hpp"

namespace aaslint::os {

/// Thrown when the reader of a pipe has left.
struct ClosedPipe : std::exception {};

/// Where output goes.
class Sink : Pinned {
 public:
  virtual ~Sink() = default;

  virtual void write(std::string_view bytes) = 0;
  /// A file appears only now, whole. Without this call it is left as it was.
  virtual void commit() {}
  /// In columns; empty when this is not a terminal.
  [[nodiscard]] virtual std::optional<int> terminal_width() const { return std::nullopt; }
};

class TextSink : public Sink {
 public:
  void write(std::string_view bytes) override { text += bytes; }

  std::string text;
};

}  // namespace aaslint::os
