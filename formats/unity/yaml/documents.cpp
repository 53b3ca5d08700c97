#include "formats/unity/yaml/documents.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <vector>

#include "core/model/limits.hpp"
#include "formats/damage.hpp"
#include "formats/system/pool.hpp"
#include "formats/unity/yaml/classes.hpp"
#include "formats/unity/yaml/cursor.hpp"

namespace aaslint::unity {
namespace {

Header parse_header(std::string_view text, int line) {
  constexpr std::string_view lead = "--- !u!";
  Header header{.line = line};
  const char* end = text.data() + text.size();
  if (text.starts_with(lead)) {
    const auto [after_class, class_error] = std::from_chars(text.data() + lead.size(), end, header.class_id);
    if (class_error == std::errc() && std::string_view(after_class, end).starts_with(" &")) {
      const auto [after_id, id_error] = parse_id(after_class + 2, end, header.id);
      const std::string_view tail = trimmed({after_id, end});
      header.stripped = tail == "stripped";
      if (id_error == std::errc() && (tail.empty() || header.stripped)) return header;
    }
  }
  throw damaged("an object's header is malformed", line);
}

/// Kept from file to file: fresh memory costs more than the reading does.
struct Workspace {
  std::vector<char> buffer;
  Lines lines;
  std::string clip;
  std::vector<Lines::Cut> cuts;
};

/// Indexing lines costs several times as much as passing over them. So it indexes a small window, hands out the
/// documents that end in it, and lets the one that runs on decide how to continue.
class Splitter {
 public:
  Splitter(ByteSource& source, DocumentVisitor& visitor, Workspace& space, const FilePart& part)
      : size_(source.size()),
        part_(part),
        cursor_(source, space.buffer, part.start),
        visitor_(visitor),
        space_(space),
        lines_(space.lines) {}

  std::optional<Problem> run() {
    if (part_.start.offset == 0) {
      if (auto foreign = enter_file()) return foreign;
    }
    split_all();
    cursor_.expect_clean_end();
    if (part_.is_last && document_.line == 0) throw cut_short("it holds no objects", 1);
    close(lines_.count(), part_.is_last);
    return std::nullopt;
  }

 private:
  std::optional<Problem> enter_file() {
    const std::string_view start = without_bom(cursor_.ahead());
    if (!start.starts_with("%YAML")) {
      if (!is_foreign(start.substr(0, 256))) throw not_unity_text(start.substr(0, 256));
      visitor_.visit_foreign(start);
      return not_unity_text(start.substr(0, 256)).problem();
    }
    if (size_.value_or(0) > limits::asset_bytes) refuse_size(limits::asset_bytes);
    cursor_.advance(cursor_.ahead().size() - start.size(), 0);
    return std::nullopt;
  }

  /// Leaves `lines_` holding the last document, if that is wanted.
  void split_all() {
    constexpr std::size_t window_size = 8192;
    for (std::size_t reach = 0;;) {
      const std::string_view ahead = cursor_.lines_ahead();
      const std::string_view window = ahead.substr(0, reach + window_size);
      if (!lines_.index(window, cursor_.position())) cursor_.refuse_zeros();
      split();
      if (cursor_.source_ended() && window.size() == ahead.size()) return;
      const std::uint32_t resumed = wanted_ ? header_ : lines_.count();
      cursor_.advance(lines_.start(resumed) - window.data(), static_cast<int>(resumed));
      if (!wanted_) {
        cursor_.skip_indented(0);
        reach = cursor_.lines_ahead().find('\n') + 1;
      } else if (document_.class_id != classes::clip || visitor_.wants_keyframes()) {
        reach = cursor_.reach_header(lines_.start(lines_.count()) - lines_.start(header_));
      } else {
        if (!split_clip()) return;
        reach = cursor_.lines_ahead().find('\n') + 1;
      }
    }
  }

  /// Copies the clip at the cursor without its keyframes, and splits that. False if the file ends with it.
  bool split_clip() {
    std::string& clip = space_.clip;
    const Lines::Position first = cursor_.position();
    clip.clear();
    space_.cuts.clear();
    bool header_follows = false;
    for (int kept_lines = 0;;) {
      while (cursor_.lines_ahead().empty() && cursor_.read_more()) continue;
      const std::string_view line = cursor_.lines_ahead().substr(0, cursor_.lines_ahead().find('\n') + 1);
      if (line.empty()) break;
      if (line.find('\0') != std::string_view::npos) cursor_.refuse_zeros();
      header_follows = kept_lines++ != 0 && line.front() == '-';
      clip += line;
      if (header_follows) break;
      cursor_.advance(line.size(), 1);
      if (!line.starts_with("  - curve:") && !line.starts_with("    curve:")) continue;
      if (trimmed(line).back() != ':') continue;
      cursor_.skip_indented(4);
      const Lines::Position now = cursor_.position();
      space_.cuts.push_back(
          {clip.size(), now.number - first.number - kept_lines, now.offset - first.offset - clip.size()});
    }
    clip.append(Lines::padding, ' ');
    lines_.index(std::string_view(clip).substr(0, clip.size() - Lines::padding), first, space_.cuts);
    split();
    return header_follows;
  }

  void split() {
    for (const std::uint32_t line : lines_.unindented()) {
      const int number = lines_.number(line);
      const std::string_view content = lines_.text(line);
      if (number == document_.line) {
        header_ = line;
      } else if (content.starts_with("---")) {
        close(line, false);
        header_ = line;
        document_ = parse_header(content, number);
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
    Node::with_block(lines_, header_ + 1, end, [&](const Node& fields) {
      visitor_.visit({document_, fields, is_last});
    });
  }

  std::optional<std::uint64_t> size_;
  const FilePart& part_;
  Cursor cursor_;
  DocumentVisitor& visitor_;
  Workspace& space_;
  Lines& lines_;
  std::uint32_t header_ = 0;  ///< Of the document, in `lines_`.
  Header document_;           ///< The one that has begun; its line is 0 before the first.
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

std::optional<Problem> read_documents(ByteSource& source, DocumentVisitor& visitor, const FilePart& part) {
  static Pool<Workspace> workspaces;
  const auto space = workspaces.borrow();
  return Splitter(source, visitor, *space, part).run();
}

}  // namespace aaslint::unity
