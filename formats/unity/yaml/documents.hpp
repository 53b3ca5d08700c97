#pragma once

#include <cstddef>
#include <string_view>

#include "core/model/problem.hpp"
#include "formats/system/byte_source.hpp"
#include "formats/unity/yaml/file_parts.hpp"
#include "formats/unity/yaml/node.hpp"

namespace aaslint::unity {

/// The line `--- !u!CLASS &ID`.
struct Header {
  int class_id = 0;
  FileId id = 0;
  bool stripped = false;
  int line = 0;
};

/// One object of a file. Its nodes last only for the visit.
struct Document : Header {
  const Node& fields;
  bool is_last = false;

  /// Keys come and go between versions, so a missing one proves damage only where a cut would have removed it.
  void expect_if_last(std::string_view key) const;
  /// A field that every version writes.
  [[nodiscard]] Node required(std::string_view key) const;
};

class DocumentVisitor : Pinned {
 public:
  virtual ~DocumentVisitor() = default;
  /// Called for every document. One that is not wanted is checked for damage, but never held in memory.
  virtual bool wants(const Header& header) = 0;
  virtual void visit(const Document& document) = 0;
  /// If not, a clip's `curve` keys may come without their values, which are most of its bytes.
  [[nodiscard]] virtual bool wants_keyframes() const { return true; }
  /// Called instead, with its first 128 KiB, for a file of some other format.
  virtual void visit_foreign(std::string_view /*start*/) {}
};

/// Streams the subset of YAML that Unity writes. Damage throws an InputError that has a line but no file.
/// Returns the reason, without throwing, if the source is something else altogether. The source holds `part` of its
/// file.
std::optional<Problem> read_documents(ByteSource& source, DocumentVisitor& visitor, const FilePart& part = {});

}  // namespace aaslint::unity
