#pragma once

#include "formats/unity/objects/animation.hpp"
#include "formats/unity/yaml/documents.hpp"

namespace aaslint::unity {

/// Turns the documents of controllers and clips into objects.
class AnimationReader {
 public:
  explicit AnimationReader(AnimationObjects& objects) : out_(objects), mentions_(objects.mentions) {
    // The usual half would leave a large controller with more empty places than objects.
    out_.by_id.max_load_factor(0.8F);
  }

  static bool reads(int class_id);
  void read(const Document& document);

 private:
  template <class Kind>
  void add(const Document& document, Kind object);

  AnimationObjects& out_;
  MentionIndexer mentions_;
};

}  // namespace aaslint::unity
