#include "formats/unity/edit/draft.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <stdexcept>

#include "formats/unity/edit/identifiers.hpp"
#include "formats/unity/objects/scene.hpp"
#include "formats/unity/yaml/documents.hpp"

namespace aaslint::unity {
namespace {

struct HeaderList final : DocumentVisitor {
  bool wants(const Header& header) override {
    headers.push_back(header);
    return false;
  }
  void visit(const Document& /*document*/) override {}

  std::vector<Header> headers;
};

}  // namespace

void Draft::find_sections() {
  if (!sections_.empty()) return;
  HeaderList list;
  MemorySource source(original_);
  read_documents(source, list);
  std::size_t offset = 0;
  int line = 1;
  for (const Header& header : list.headers) {
    for (; line < header.line; ++line) offset = original_.find('\n', offset) + 1;
    if (!sections_.empty()) sections_.back().range.end = offset;
    section_by_id_.emplace(unsigned_id(header.id), sections_.size());
    sections_.push_back({header.id, {offset, original_.rfind('\n') + 1}});
  }
}

std::optional<FileId> Draft::stored_id(FileId id) {
  find_sections();
  const auto found = section_by_id_.find(unsigned_id(id));
  return found == section_by_id_.end() ? std::nullopt : std::optional(sections_[found->second].id);
}

const Element& Draft::document(FileId id) {
  static const Element absent;
  if (!stored_id(id)) return absent;
  Section& section = sections_[section_by_id_.at(unsigned_id(id))];
  if (!section.fields) section.fields = read_elements(original_, section.range);
  return *section.fields;
}

FileId Draft::document_id_at(std::size_t offset) {
  find_sections();
  const auto holder = std::ranges::upper_bound(sections_, offset, {}, [](const Section& one) { return one.range.end; });
  return holder == sections_.end() ? 0 : holder->id;
}

std::size_t Draft::key_column(const Element& field) const {
  return original_.find_first_not_of(" -", field.lines.begin) - field.lines.begin;
}

std::size_t Draft::line_end_before(std::size_t next_line) const {
  return next_line - (original_[next_line - 2] == '\r' ? 2 : 1);
}

std::string Draft::laid_out(std::string_view lines, std::size_t indent) const {
  const std::string_view line_end = original_[original_.find('\n') - 1] == '\r' ? "\r\n" : "\n";
  std::string text;
  for (std::size_t end = 0; (end = lines.find('\n')) != std::string_view::npos; lines.remove_prefix(end + 1))
    text.append(indent, ' ').append(lines.substr(0, end)).append(line_end);
  return text;
}

void Draft::replace(Range value, std::string_view spelt) {
  if (original_.compare(value.begin, value.end - value.begin, spelt) == 0) return;
  if (value.begin != value.end) return splices_.push_back({value, std::string(spelt)});
  // An empty value may or may not have its space.
  const Range blanks{original_.find_last_not_of(" \t\r", value.begin - 1) + 1,
                     original_.find_first_not_of(" \t", value.begin)};
  splices_.push_back({blanks, fmt::format(" {}", spelt)});
}

void Draft::set(const Element& block, std::string_view key, std::string_view spelt) {
  if (const Element& field = block[key]) return replace(field.value, spelt);
  if (block.children.empty()) return;
  const std::size_t end = line_end_before(block.lines.end);
  const std::string indent(key_column(block.children.front()), ' ');
  splices_.push_back({{end, end}, fmt::format("{}{}{}: {}", laid_out("\n", 0), indent, key, spelt)});
}

Draft::ListEdit& Draft::edit_of(const Element& list) {
  if (!list) throw std::logic_error("a list that is to be edited is absent");
  return lists_.try_emplace(list.value.begin, ListEdit{&list}).first->second;
}

void Draft::erase(const Element& item) { edit_of(*item.parent).erased.insert(item.lines); }

void Draft::append(const Element& list, std::string_view item) {
  std::size_t column = key_column(list);
  if (!list.children.empty()) {
    const std::size_t first = list.children.front().lines.begin;
    column = original_.find('-', first) - first;
  }
  edit_of(list).appended += laid_out(item, column);
}

void Draft::move_last(const Element& item) {
  erase(item);
  edit_of(*item.parent).appended.append(original_, item.lines.begin, item.lines.end - item.lines.begin);
}

FileId Draft::new_id(std::string_view purpose) {
  FileId id = id_from(purpose);
  while (stored_id(id) || added_.contains(id)) id = id_from(std::to_string(id));
  return id;
}

void Draft::add_document(int class_id, FileId id, std::string_view body) {
  find_sections();
  added_[id] = laid_out(fmt::format("--- !u!{} &{}\n{}", class_id, id, body), 0);
}

std::vector<Draft::Splice> Draft::all_splices() const {
  std::vector<Splice> splices = splices_;
  // An inner list ends where the one around it may end too, and its new items must come first.
  for (auto entry = lists_.rbegin(); entry != lists_.rend(); ++entry) {
    const auto& [list, erased, appended] = entry->second;
    const std::size_t after_colon = original_.find(':', list->lines.begin) + 1;
    const Range after_key{after_colon, line_end_before(original_.find('\n', after_colon) + 1)};
    if (list->children.empty()) splices.push_back({after_key, ""});
    if (erased.size() == list->children.size() && appended.empty()) splices.push_back({after_key, " []"});
    for (const Range& item : erased) splices.push_back({item, ""});
    if (!appended.empty()) splices.push_back({{list->lines.end, list->lines.end}, appended});
  }
  for (const auto& [id, text] : added_) {
    const auto next = std::ranges::find_if(sections_, [id = id](const Section& section) { return section.id > id; });
    const std::size_t at = next == sections_.end() ? sections_.back().range.end : next->range.begin;
    splices.push_back({{at, at}, text});
  }
  std::ranges::stable_sort(splices, std::less(), &Splice::range);
  return splices;
}

std::string Draft::result() const {
  std::string text;
  text.reserve(original_.size());
  const Splice* last = nullptr;
  const std::vector<Splice> splices = all_splices();
  for (const Splice& splice : splices) {
    const std::size_t done = last != nullptr ? last->range.end : 0;
    if (splice.range.begin < done) {
      const bool repeated = splice.range == last->range && splice.text == last->text;
      if (repeated || (last->text.empty() && splice.range.end <= done)) continue;
      throw std::logic_error("two edits of one place disagree");
    }
    text.append(original_, done, splice.range.begin - done).append(splice.text);
    last = &splice;
  }
  return text.append(original_, last != nullptr ? last->range.end : 0);
}

}  // namespace aaslint::unity
