#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/model/location.hpp"

namespace aaslint {

/// Something that bears on an avatar, and that aaslint cannot see. Readers and build passes only note them;
/// core/analysis/blind_spots.cpp has the one table of what each kind overturns.
struct BlindSpot {
  enum class Kind : std::uint8_t {
    unread_file,
    description,          ///< It holds no states, clips or components.
    inexact_description,  ///< It says `exact: false`.
    bare_controller,      ///< It comes without its menu and components.
    upload_tool,          ///< It changes the avatar in a way that is not predicted.
    script,               ///< Lua, WASM, or an unknown one that refers to the avatar's Animator.
    absent_prefab,
    absent_motion,
    model_clip,
  };
  Kind kind = Kind::unread_file;
  std::string name;    ///< Of the tool, script or model; the GUID of what is absent.
  std::string detail;  ///< The object or the state that holds it.
  Location where;
  std::optional<std::vector<std::string>> only;  ///< Set when it bears on these parameters alone.
};

}  // namespace aaslint
