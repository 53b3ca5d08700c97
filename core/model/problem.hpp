#pragma once

#include <exception>
#include <string>
#include <utility>

#include "core/model/location.hpp"

namespace aaslint {

/// Why an input cannot be used, and what to do about it.
struct Problem {
  std::string cause;
  std::string cure;
  Location where;

  /// Equal for two that would tell the user the same thing.
  [[nodiscard]] std::string key() const { return where.text() + '\n' + cause; }
};

class InputError : public std::exception {
 public:
  explicit InputError(Problem problem) : problem_(std::move(problem)) {}
  InputError(std::string cause, std::string cure, Location where = {})
      : problem_{std::move(cause), std::move(cure), std::move(where)} {}

  [[nodiscard]] const char* what() const noexcept override { return problem_.cause.c_str(); }
  [[nodiscard]] const Problem& problem() const { return problem_; }

  /// Parsers know only the line; whoever opened the file supplies its name.
  [[nodiscard]] Problem in(const FileRef& file) const {
    Problem placed = problem_;
    if (!placed.where.file) placed.where.file = file;
    return placed;
  }

 private:
  Problem problem_;
};

}  // namespace aaslint
