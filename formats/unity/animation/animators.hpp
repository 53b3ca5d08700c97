#pragma once

#include <memory>
#include <optional>

#include "core/model/avatar.hpp"
#include "formats/system/once_map.hpp"
#include "formats/unity/animation/linker.hpp"

namespace aaslint::unity {

/// Works out the animators of one project, each once.
class Animators {
 public:
  explicit Animators(AssetStore& store) : store_(store) {}

  /// What the game runs for a CVRAvatar's `overrides`; for a null reference, the stock controller.
  std::shared_ptr<const Animator> behind(const Origin& overrides);
  /// The controller or override controller that is the file's main object.
  std::shared_ptr<const Animator> of_file(const AssetFile& file);
  /// A blend tree or a clip on its own, as one layer that declares nothing.
  std::shared_ptr<const Animator> playing(const Origin& motion);
  /// The names that a controller declares, if it can be read. The game does not need it, so failure is no fault.
  std::optional<IdleController> idle(const Origin& controller);

 private:
  AssetStore& store_;
  using ByController = OnceMap<const AnimationObject*, std::shared_ptr<const Animator>>;
  ByController shared_;
  ByController with_twins_;
};

}  // namespace aaslint::unity
