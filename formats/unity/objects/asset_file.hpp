#pragma once

#include <memory>
#include <optional>
#include <string>

#include "core/model/pinned.hpp"
#include "core/model/problem.hpp"
#include "formats/unity/objects/animation.hpp"
#include "formats/unity/objects/scene.hpp"

namespace aaslint::unity {

struct ModelRoot {
  FileId object = 0;
  FileId transform = 0;
};

/// All that is kept of a Unity file of any kind.
struct AssetFile {
  FileRef name;
  AnimationObjects animation;
  SceneObjects scene;
  std::optional<Problem> problem;
  bool foreign = false;   ///< Of some other format. That is a `problem` only under a name that Unity would give.
  bool is_model = false;  ///< Something that Unity imports: not readable here, and no fault.
  bool is_wasm_source = false;
  ModelRoot model_root;  ///< Where its .meta file tells.

  /// A package tells a member's name only after its bytes, so the name comes last.
  void set_name(FileRef file);
};

enum class AssetKind : std::uint8_t { hierarchy, controller, other_unity, model, unknown };

AssetKind asset_kind(std::string_view path);

/// Where a GUID leads.
struct Resolved {
  const AssetFile* file = nullptr;       ///< Null when the asset is absent.
  std::shared_ptr<const Problem> clash;  ///< Two different files have the GUID, or its .meta file is damaged.
  FileRef twin;                          ///< A file that gives the same result has it too.
  std::shared_ptr<const Problem> trace;  ///< Why no built-in copy may stand in for an absent asset of the CCK.

  [[nodiscard]] const Problem* problem() const {
    if (clash) return clash.get();
    return file != nullptr && file->problem ? &*file->problem : nullptr;
  }
};

/// What can be told of a script that is not on the list of components.
struct ScriptOrigin {
  std::string name;
  bool is_wasm = false;     ///< The game runs it on the avatar.
  std::string ndmf_plugin;  ///< Its package, if that is one.
};

/// The assets of one project or package. Safe to use from several threads.
class AssetStore : Pinned {
 public:
  virtual ~AssetStore() = default;
  virtual const Resolved& resolve(const Guid& guid) = 0;
  virtual const ScriptOrigin& script(const Guid& /*guid*/) {
    static const ScriptOrigin unknown;
    return unknown;
  }
  /// Of the installed Unity package whose name ends so. Empty if it states none.
  virtual std::optional<std::string> package_version(std::string_view /*name*/) { return std::nullopt; }
  /// Completes "It is not in …".
  virtual std::string where_it_looked() = 0;
};

}  // namespace aaslint::unity
