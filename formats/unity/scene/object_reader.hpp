#pragma once

#include <string>
#include <vector>

#include "formats/unity/scene/objects.hpp"
#include "formats/unity/yaml/documents.hpp"

namespace aaslint::unity {

/// Turns the documents of prefabs and scenes into objects.
class SceneReader {
 public:
  SceneReader(SceneObjects& objects, std::uint64_t file_size);

  /// To be told of every document, whoever reads it.
  void notice(const Header& header) { present_.push_back(unsigned_id(header.id)); }
  static bool reads(const Header& header);
  void read(const Document& document);
  /// Sorts the lists, and throws if a document that the file refers to is not in it.
  void finish();

 private:
  FileId expect(const Node& reference);
  void read_game_object(const Document& document);
  void read_transform(const Document& document);
  void read_instance(const Document& document);
  void read_stripped(const Document& document);

  SceneObjects& out_;
  std::vector<FileId> present_;
  std::vector<FileId> expected_;
  std::string scratch_;
};

}  // namespace aaslint::unity
