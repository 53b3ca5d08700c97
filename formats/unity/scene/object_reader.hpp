#pragma once

#include <string>
#include <vector>

#include "formats/unity/scene/catalogue.hpp"
#include "formats/unity/yaml/documents.hpp"

namespace aaslint::unity {

/// Turns the documents of prefabs and scenes into objects.
class SceneReader {
 public:
  SceneReader(SceneObjects& objects, const Catalogue& catalogue, std::uint64_t file_size);

  /// To be told of every document, whoever reads it.
  void notice(const Header& header);
  static bool reads(const Header& header);
  void read(const Document& document);
  /// For a script on no object. False if it is not a known asset.
  bool read_asset(const Document& document);
  /// Comes after the last document.
  void sort();
  /// Takes over what `later` has read of the next part of the file. Both must be sorted.
  void absorb(SceneReader& later, unsigned threads);
  /// Links the sorted lists, and throws if a document that the file refers to is not in it.
  void finish();

 private:
  template <class List>
  List& with_room(List& list) const;
  FileId expect(const Node& reference);
  void expect_at(const Node& reference, std::uint32_t index);
  void read_additions(const Node& list);
  void read_game_object(const Document& document);
  void read_transform(const Document& document);
  void read_instance(const Document& document);
  void read_modification(const Node& change, Instance& instance);
  void read_stripped(const Document& document);
  void read_animator(const Document& document);
  void read_script(const Document& document);
  void link_animators();
  void link_transforms();
  void drop_met_expectations();

  SceneObjects& out_;
  const Catalogue& catalogue_;
  std::size_t most_documents_;
  struct IdAt {
    FileId id = 0;
    int line = 0;
  };
  std::vector<IdAt> present_;
  std::vector<IdAt> expected_;
  /// A reference within the file from a script of unknown type. Whether it leads to an Animator shows only at the end.
  struct LooseLink {
    FileId target = 0;
    std::size_t holder = 0;  ///< Its place among the unknown scripts; for a modification, among the instances.
    FileId modified = 0;
    int line = 0;
  };
  std::vector<LooseLink> loose_links_;
  std::string scratch_;
};

}  // namespace aaslint::unity
