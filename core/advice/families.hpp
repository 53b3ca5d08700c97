#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "core/advice/evidence.hpp"

namespace aaslint {

/// Finds the avatars that a step on one avatar would change too. It works out each project once, since hundreds of
/// variants may share a controller. Safe to use from several threads.
class Families : Pinned {
 public:
  Families();
  ~Families();

  /// That of the avatar, joined with that of all others in its project that run its controller.
  Evidence evidence_for(const Analysis& analysis);

 private:
  class Project;

  std::mutex lock_;
  std::map<std::shared_ptr<const Household>, std::unique_ptr<Project>> projects_;
};

}  // namespace aaslint
