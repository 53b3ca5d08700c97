#include <fmt/format.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <sstream>

#include "core/model/limits.hpp"
#include "core/text/blanks.hpp"
#include "core/text/unicode.hpp"
#include "formats/damage.hpp"
#include "formats/data/builder.hpp"
#include "formats/data/parse.hpp"

namespace aaslint {
namespace {

/// The closing quote, or the last character of the line.
std::size_t end_of_quote(std::string_view text, std::size_t at) {
  const char quote = text[at];
  while (at + 1 < text.size() && text[at + 1] != '\n') {
    const char letter = text[++at];
    const bool escapes_next = quote == '"' ? letter == '\\' : text.substr(at).starts_with("''");
    if (letter == quote && !escapes_next) break;
    if (escapes_next) ++at;
  }
  return at;
}

/// yaml-cpp queues every token of an open bracket before it reports one, so limits apply beforehand.
void limit_brackets(std::string_view text) {
  std::size_t depth = 0;
  std::size_t opened = 0;
  int line = 1;
  char previous = '\n';  // The last one that was not a space.
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    const auto starts_value = [&] { return std::string_view("\n:-,[{").find(previous) != std::string_view::npos; };
    if (letter == '[' || letter == '{') {
      const bool opens = depth > 0 || starts_value();
      if (opens && ++depth > limits::nesting) throw too_deep(line);
      if (opens) limit_containers(++opened, text.size(), line);
    } else if (letter == ']' || letter == '}') {
      depth -= std::min<std::size_t>(depth, 1);
    } else if ((letter == '"' || letter == '\'') && starts_value()) {
      at = end_of_quote(text, at);
    } else if (letter == '#' && (at == 0 || is_blank(text[at - 1]))) {
      at = std::min(text.find('\n', at), text.size()) - 1;
    }
    line += letter == '\n' ? 1 : 0;
    if (letter != ' ') previous = letter;
  }
}

/// Replaces each `<<: *base` with those fields of the base that the map lacks.
void merge_bases(Value& map) {
  const auto merge = std::ranges::find(map.children, "<<", &Value::key);
  if (merge == map.children.end() || merge->kind != Value::Kind::map) return;
  constexpr std::size_t most_fields = 64;  // No map here has as many, and the merge is quadratic.
  if (merge->children.size() > most_fields) return;
  std::vector<Value> inherited = std::move(merge->children);
  map.children.erase(merge);
  for (Value& field : inherited) {
    if (map.find(field.key) == nullptr) map.children.push_back(std::move(field));
  }
}

class YamlHandler final : public YAML::EventHandler {
 public:
  Value take() { return builder_.take(); }

  void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override { leaf({.line = mark.line + 1}, anchor); }
  void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                const std::string& text) override {
    if (!is_utf8(text))
      throw InputError("This file is not in UTF-8.", "Save it with the encoding UTF-8.", {{}, mark.line + 1});
    leaf({.scalar = text, .line = mark.line + 1, .kind = Value::Kind::scalar}, anchor);
  }
  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open(Value::Kind::list, mark, anchor);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open(Value::Kind::map, mark, anchor);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchored_.find(anchor);
    if (found == anchored_.end())
      throw InputError("An alias refers to the very block that holds it.", "Write the value out.", {{}, mark.line + 1});
    charge(found->second, open_anchors_.size(), mark.line + 1);
    builder_.add(found->second);
  }

 private:
  /// Copies count against the size limit, at what they would take if written out.
  void charge(const Value& value, std::size_t depth, int line) {
    constexpr std::size_t punctuation = 16;
    copied_ += punctuation + value.key.size() + value.scalar.size();
    if (depth > limits::nesting) throw too_deep(line);
    if (copied_ > limits::description_bytes) {
      throw InputError("This file's aliases make it larger than the limit of 16 MiB.",
                       "Write the values out, without aliases.", {{}, line});
    }
    for (const Value& child : value.children) charge(child, depth + 1, line);
  }

  void remember(const Value& value, YAML::anchor_t anchor) {
    if (anchor == YAML::NullAnchor) return;
    charge(value, 0, value.line);
    (anchored_[anchor] = value).key.clear();
  }

  void leaf(Value value, YAML::anchor_t anchor) {
    remember(value, anchor);
    builder_.add(std::move(value));
  }

  void open(Value::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor) {
    builder_.open(kind, mark.line + 1);
    open_anchors_.push_back(anchor);
  }

  void close() {
    Value& finished = builder_.close();
    if (finished.kind == Value::Kind::map) merge_bases(finished);
    remember(finished, open_anchors_.back());
    open_anchors_.pop_back();
  }

  ValueBuilder builder_;
  std::vector<YAML::anchor_t> open_anchors_;
  std::map<YAML::anchor_t, Value> anchored_;
  std::size_t copied_ = 0;
};

}  // namespace

Value parse_yaml(std::string text) {
  // YAML allows a lone CR as the line break, but yaml-cpp does not.
  if (text.find('\n') == std::string::npos) std::ranges::replace(text, '\r', '\n');
  limit_brackets(text);
  std::istringstream stream(text);
  try {
    YAML::Parser parser(stream);
    YamlHandler first;
    parser.HandleNextDocument(first);
    // A stray "---" or comma at the end is harmless, but yaml-cpp would report the comma for ever.
    YamlHandler rest;
    constexpr int most_empty_documents = 8;
    for (int i = 0; parser.HandleNextDocument(rest); ++i) {
      const Value extra = rest.take();
      if (extra.kind != Value::Kind::null || i == most_empty_documents) {
        extra.fail("More follows the end of the YAML document.",
                   "Keep one document to a file, and check the indentation.");
      }
    }
    return first.take();
  } catch (const YAML::Exception& error) {
    throw InputError(fmt::format("This is not valid YAML: {}.", error.msg),
                     "Check that line and the one above. Indent with spaces, not tabs, and quote any text that has # * "
                     ": , or brackets in it.",
                     {{}, error.mark.line + 1});
  }
}

}  // namespace aaslint
