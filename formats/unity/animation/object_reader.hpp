#pragma once

#include <tsl/robin_map.h>

#include "formats/unity/animation/objects.hpp"
#include "formats/unity/yaml/documents.hpp"

namespace aaslint::unity {

/// Turns the documents of controllers and clips into objects.
class AnimationReader {
 public:
  explicit AnimationReader(AnimationObjects& objects) : out_(objects) {}

  static bool reads(int class_id);
  void read(const Document& document);

 private:
  Mention mention(const Node& name, Actor actor);
  State read_state(const Document& document);
  BlendTree read_tree(const Document& document);
  Clip read_clip(const Document& document);
  void add(const Document& document, AnimationObject&& object);

  AnimationObjects& out_;
  tsl::robin_map<std::string_view, const std::string*> names_;
  std::string scratch_;
};

}  // namespace aaslint::unity
