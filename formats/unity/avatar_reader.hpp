#pragma once

#include <functional>
#include <vector>

#include "core/model/avatar.hpp"
#include "formats/unity/animation/animators.hpp"
#include "formats/unity/asset.hpp"
#include "formats/unity/scene/expander.hpp"

namespace aaslint {

/// What an input yields.
struct Loaded {
  std::vector<Avatar> avatars;
  std::vector<Problem> problems;  ///< Those that belong to no avatar.
  std::vector<ForeignUse> foreign_uses;
};

namespace unity {

/// Is shown each avatar once it is read, while its components are still at hand.
using Inspect = std::function<void(const AvatarScope&)>;

/// Turns the files of one project or package into avatars. Safe to use from several threads.
class AvatarReader {
 public:
  explicit AvatarReader(AssetStore& store);

  /// Each avatar of a prefab or scene. `named_prefab` is set when the user asked for this very prefab, so that an
  /// absent base cannot be taken for a prop.
  Loaded avatars_in(const AssetFile& file, bool named_prefab);
  /// Likewise, for a file that only shares a project with what is checked. Of an add-on's controllers, which are many
  /// and large in face tracking, it notes only the GUIDs. It also gives VRChat avatars that lie beside others, and
  /// each avatar's base controller and other Animators.
  Loaded neighbours_in(const AssetFile& file, const Inspect& inspect = {});
  /// A controller or override controller, as an avatar without a menu.
  Avatar controller(const AssetFile& file);

 private:
  Loaded read(const AssetFile& file, bool named_prefab, bool for_household, const Inspect& inspect);

  AssetStore& store_;
  Animators animators_;
  Expander expander_;
};

}  // namespace unity
}  // namespace aaslint
