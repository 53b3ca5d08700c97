#pragma once

#include "formats/unity/objects/animation.hpp"
#include "formats/unity/yaml/documents.hpp"

namespace aaslint::unity {

/// Turns the documents of controllers and clips into objects.
class AnimationReader {
 public:
  explicit AnimationReader(AnimationObjects& objects) : out_(objects), mentions_(objects.mentions) {}

  static bool reads(int class_id);
  void read(const Document& document);

 private:
  void add(const Document& document, AnimationObject&& object);

  AnimationObjects& out_;
  MentionIndexer mentions_;
};

}  // namespace aaslint::unity
