#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "formats/unity/edit/element.hpp"

namespace aaslint::unity {

/// One of Unity's files, and the edits that wait to be made in it. Every place refers to the original text, and every
/// byte that no edit names stays. New text is given with \n, and takes the file's own line ends.
class Draft {
 public:
  explicit Draft(std::string original) : original_(std::move(original)) {}

  [[nodiscard]] const std::string& original() const { return original_; }
  /// The id as the file has it, of the document whose id is this but for the sign bit.
  std::optional<FileId> stored_id(FileId id);
  /// Absent if there is none. The sign bit is ignored.
  const Element& document(FileId id);
  FileId document_id_at(std::size_t offset);
  const Element& element_at(std::size_t offset) { return document(document_id_at(offset)).at(offset); }

  /// `spelt` is a value as Unity spells it. The same edit may be asked for twice.
  void replace(Range value, std::string_view spelt);
  /// Adds the field if the block lacks it.
  void set(const Element& block, std::string_view key, std::string_view spelt);
  /// Edits inside the item are dropped with it.
  void erase(const Element& item);
  /// `item` is whole lines, with the dash in the first column.
  void append(const Element& list, std::string_view item);
  void move_last(const Element& item);

  /// An id that the file does not have yet. The same file and `purpose` give the same id.
  FileId new_id(std::string_view purpose);
  /// Puts it where Unity would: documents go by ascending id.
  void add_document(int class_id, FileId id, std::string_view body);

  [[nodiscard]] bool is_edited() const { return !splices_.empty() || !lists_.empty() || !added_.empty(); }
  [[nodiscard]] std::string result() const;

 private:
  struct Splice {
    Range range;
    std::string text;
  };
  struct Section {
    FileId id = 0;
    Range range;
    std::unique_ptr<const Element> fields;
  };
  struct ListEdit {
    const Element* list = nullptr;
    std::set<Range> erased;
    std::string appended;
  };

  void find_sections();
  ListEdit& edit_of(const Element& list);
  [[nodiscard]] std::size_t key_column(const Element& field) const;
  [[nodiscard]] std::string laid_out(std::string_view lines, std::size_t indent) const;
  [[nodiscard]] std::size_t line_end_before(std::size_t next_line) const;
  [[nodiscard]] std::vector<Splice> all_splices() const;

  std::string original_;
  std::vector<Section> sections_;
  std::map<FileId, std::size_t> section_by_id_;
  std::vector<Splice> splices_;
  std::map<std::size_t, ListEdit> lists_;
  std::map<FileId, std::string> added_;
};

}  // namespace aaslint::unity
