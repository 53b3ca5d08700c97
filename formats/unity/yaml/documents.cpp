#include "formats/unity/yaml/documents.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <vector>

#include "core/model/limits.hpp"
#include "formats/damage.hpp"
#include "formats/system/pool.hpp"

namespace aaslint::unity {
namespace {

constexpr std::size_t chunk_size = std::size_t{128} << 10U;

Header parse_header(std::string_view text, int line) {
  constexpr std::string_view lead = "--- !u!";
  Header header{.line = line};
  const char* end = text.data() + text.size();
  if (text.starts_with(lead)) {
    const auto [after_class, class_error] = std::from_chars(text.data() + lead.size(), end, header.class_id);
    if (class_error == std::errc() && std::string_view(after_class, end).starts_with(" &")) {
      const auto [after_id, id_error] = std::from_chars(after_class + 2, end, header.id);
      const std::string_view tail = trimmed({after_id, end});
      header.stripped = tail == "stripped";
      if (id_error == std::errc() && (tail.empty() || header.stripped)) return header;
    }
  }
  throw damaged("an object's header is malformed", line);
}

/// Kept from file to file: fresh memory costs more than the reading does.
struct Workspace {
  std::vector<char> buffer = std::vector<char>(chunk_size + Lines::padding);
  Lines lines;
};

class Splitter {
 public:
  Splitter(ByteSource& source, DocumentVisitor& visitor, Workspace& space)
      : source_(source), visitor_(visitor), buffer_(space.buffer), lines_(space.lines) {}

  std::optional<Problem> run() {
    fill();
    const std::string_view start = without_bom(text());
    if (!start.starts_with("%YAML")) {
      if (!is_foreign(start.substr(0, 256))) throw not_unity_text(start.substr(0, 256));
      visitor_.visit_foreign(start);
      return not_unity_text(start.substr(0, 256)).problem();
    }
    if (size_.value_or(0) > limits::asset_bytes) refuse_size(limits::asset_bytes);
    if (start.size() != filled_) discard_before(start.data());
    for (split(); !at_end_; split()) {
      keep_unfinished();
      fill();
    }
    finish();
    return std::nullopt;
  }

 private:
  [[nodiscard]] std::string_view text() const { return {buffer_.data(), filled_}; }
  [[nodiscard]] std::size_t capacity() const { return buffer_.size() - Lines::padding; }

  void fill() {
    // Doubling keeps the repeated indexing of one long document linear.
    std::size_t wanted = std::max(chunk_size, 2 * filled_);
    if (size_ && *size_ >= total_) wanted = std::min<std::uint64_t>(wanted, filled_ + *size_ - total_ + 1);
    if (wanted > capacity()) buffer_.resize(wanted + Lines::padding);
    const std::size_t count = source_.read(std::span(buffer_).subspan(filled_, wanted - filled_));
    filled_ += count;
    total_ += count;
    at_end_ = filled_ < wanted;
    if (total_ > limits::asset_bytes) refuse_size(limits::asset_bytes);
  }

  void discard_before(const char* kept) {
    filled_ -= static_cast<std::size_t>(kept - buffer_.data());
    std::memmove(buffer_.data(), kept, filled_);
  }

  void split() {
    if (!lines_.index(buffer_, filled_, first_number_, total_ - filled_)) {
      const std::string_view before = text().substr(0, text().find('\0'));
      throw damaged("it holds zero bytes", first_number_ + static_cast<int>(std::ranges::count(before, '\n')));
    }
    for (const std::uint32_t line : lines_.unindented()) {
      const int number = lines_.number(line);
      const std::string_view content = lines_.text(line);
      if (number == document_.line) continue;
      if (content.starts_with("---")) {
        close(line, false);
        static_cast<Header&>(document_) = parse_header(content, number);
        wanted_ = visitor_.wants(document_);
      } else if (document_.line != 0 && number == document_.line + 1 && trimmed(content).ends_with(':')) {
        named_ = true;
      } else {
        accept_stray(line);
      }
    }
  }

  void accept_stray(std::uint32_t line) {
    const std::string_view content = lines_.text(line);
    if (content.starts_with("<<<<<<<") || content.starts_with("=======") || content.starts_with(">>>>>>>")) {
      throw merge_conflict(lines_.number(line));
    }
    // A quoted text that ends in a line break closes in the first column.
    const bool closes_quote = trimmed(content) == "'" || trimmed(content) == "\"";
    if (document_.line == 0 ? !content.starts_with('%') : !closes_quote)
      throw damaged("a line has lost its indentation", lines_.number(line));
    lines_.mark_continuation(line);
  }

  void close(std::uint32_t end, bool is_last) {
    if (document_.line == 0) return;
    if (!std::exchange(named_, false) || lines_.number(end) == document_.line + 2) {
      throw is_last ? cut_short("its last object is empty", document_.line)
                    : damaged("an object lacks its type or its fields", document_.line);
    }
    if (!wanted_) return;
    document_.is_last = is_last;
    Node::with_block(lines_, static_cast<std::uint32_t>(document_.line + 1 - first_number_), end,
                     [&](const Node& fields) {
                       document_.fields = fields;
                       visitor_.visit(document_);
                     });
  }

  void keep_unfinished() {
    // The last whole line stays for finish().
    std::uint32_t kept = lines_.count() - std::min(lines_.count(), 1U);
    if (wanted_) {
      kept = static_cast<std::uint32_t>(document_.line - first_number_);
    } else {
      // The start of a line is all that is judged, and meshes have lines of many megabytes.
      const auto unfinished = static_cast<std::size_t>(lines_.start(lines_.count()) - buffer_.data());
      filled_ = std::min(filled_, unfinished + chunk_size / 4);
    }
    first_number_ = lines_.number(kept);
    discard_before(lines_.start(kept));
  }

  void finish() {
    const std::uint32_t count = lines_.count();
    if (!trimmed({lines_.start(count), buffer_.data() + filled_}).empty()) {
      throw cut_short("its last line has no line break, which Unity always writes", lines_.number(count));
    }
    if (document_.line == 0) throw cut_short("it holds no objects", 1);
    const std::string_view last = lines_.text(count - 1);
    if (last.ends_with(',') && last.find(" {") != std::string_view::npos)
      throw cut_short("a brace is never closed", lines_.number(count - 1));
    close(count, true);
  }

  ByteSource& source_;
  DocumentVisitor& visitor_;
  std::vector<char>& buffer_;
  Lines& lines_;
  std::optional<std::uint64_t> size_ = source_.size();
  std::size_t filled_ = 0;
  std::uint64_t total_ = 0;
  int first_number_ = 1;
  bool at_end_ = false;
  Document document_;  ///< The one that has begun; its line is 0 before the first.
  bool wanted_ = false;
  bool named_ = false;
};

InputError lacks(const Document& document, std::string_view key) {
  const std::string sign = fmt::format("an object lacks its {}", key);
  return document.is_last ? cut_short(sign, document.fields.last_line()) : damaged(sign, document.line);
}

}  // namespace

void Document::expect_if_last(std::string_view key) const {
  if (is_last && !fields[key]) throw lacks(*this, key);
}

Node Document::required(std::string_view key) const {
  const Node node = fields[key];
  if (!node) throw lacks(*this, key);
  return node;
}

std::optional<Problem> read_documents(ByteSource& source, DocumentVisitor& visitor) {
  static Pool<Workspace> workspaces;
  const auto space = workspaces.borrow();
  return Splitter(source, visitor, *space).run();
}

}  // namespace aaslint::unity
