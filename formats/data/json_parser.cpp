#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "formats/data/builder.hpp"
#include "formats/data/parse.hpp"

namespace aaslint {
namespace {

/// nlohmann_json tells a handler nothing of its position, so the iterator that feeds it counts the lines.
class LineCountingIterator {
 public:
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  LineCountingIterator(const char* at, int* line) : at_(at), line_(line) {}
  reference operator*() const { return *at_; }
  LineCountingIterator& operator++() {
    // Counted one step late, because the parser reads one character past a number.
    *line_ += after_break_ ? 1 : 0;
    after_break_ = *at_++ == '\n';
    return *this;
  }
  bool operator==(const LineCountingIterator& other) const { return at_ == other.at_; }

 private:
  const char* at_;
  int* line_;
  bool after_break_ = false;
};

class JsonHandler final : public nlohmann::json_sax<nlohmann::json> {
 public:
  Value parse(std::string_view text) {
    text_size_ = text.size();
    nlohmann::json::sax_parse(LineCountingIterator(text.data(), &line_),
                              LineCountingIterator(text.data() + text.size(), &line_), this,
                              nlohmann::json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
    return builder_.take();
  }

  bool null() override {
    builder_.add({.line = line_});
    return true;
  }
  bool boolean(bool value) override { return scalar(value ? "true" : "false"); }
  bool number_integer(number_integer_t value) override { return scalar(fmt::to_string(value)); }
  bool number_unsigned(number_unsigned_t value) override { return scalar(fmt::to_string(value)); }
  bool number_float(number_float_t /*value*/, const string_t& source) override { return scalar(source); }
  bool string(string_t& value) override { return scalar(value); }
  bool key(string_t& value) override { return scalar(value); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(Value::Kind::map); }
  bool start_array(std::size_t /*size*/) override { return open(Value::Kind::list); }
  bool end_object() override { return end_array(); }
  bool end_array() override {
    builder_.close();
    return true;
  }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    std::string_view cause = error.what();
    cause =
        cause.substr(std::min(cause.size(), cause.find(cause.find(" - ") != std::string_view::npos ? " - " : "] ")));
    cause = cause.substr(std::min(cause.size(), cause.find_first_not_of(" -]")));
    cause = cause.substr(0, cause.find("; last read"));
    const auto mentions = [&](std::string_view words) { return cause.find(words) != std::string_view::npos; };
    const char* cure = "Mend that line. JSON needs straight double quotes, and a comma between items.";
    if (cause.starts_with("unexpected ']'") || cause.starts_with("unexpected '}'"))
      cure = "Remove the comma after the last item, or mend the brackets.";
    if (mentions("end of input;")) cure = "The file is cut short. Restore it, or close its brackets.";
    if (mentions("UTF-8")) cure = "Save the file as UTF-8.";
    throw InputError(fmt::format("This is not valid JSON: {}.", cause.substr(0, 200)), cure, {{}, line_});
  }

 private:
  bool scalar(std::string_view text) {
    builder_.add_scalar(text, line_);
    return true;
  }
  bool open(Value::Kind kind) {
    limit_containers(++opened_, text_size_, line_);
    builder_.open(kind, line_);
    return true;
  }

  ValueBuilder builder_;
  std::size_t text_size_ = 0;
  std::size_t opened_ = 0;
  int line_ = 1;
};

}  // namespace

Value parse_json(std::string_view text) {
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
    throw InputError("This file is in UTF-16, as PowerShell's > writes it, and JSON must be UTF-8.",
                     "Save it as UTF-8, or let aaslint write it with `--output`.", {{}, 1});
  }
  return JsonHandler().parse(text);
}

}  // namespace aaslint
