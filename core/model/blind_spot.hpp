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
    unread_neighbour,     ///< A prefab or scene of its project, which may use the same files.
    description,          ///< It holds no states, clips or components.
    inexact_description,  ///< It says `exact: false`.
    bare_controller,      ///< It comes without its menu and components.
    upload_tool,          ///< It changes the avatar in a way that is not predicted.
    script,               ///< Lua, WASM, or an unknown one that refers to the avatar's Animator.
    absent_prefab,
    absent_motion,
    model_clip,
    prediction,     ///< The parameters and the menu are worked out, and saved nowhere.
    lone_add_on,    ///< It comes without the avatar that wears it.
    range,          ///< The prediction has more than one outcome.
    may_not_fit,    ///< Some of those fit, and some do not.
    unsure_order,   ///< So it is unsure which parameters are demoted.
    unbounded,      ///< Something adds parameters that have no bound; the name says what, as a clause.
    failing_build,  ///< A tool would stop the upload; the name says why, as a clause.
  };
  Kind kind = Kind::unread_file;
  std::string name;    ///< Of the tool, script or model; the GUID of what is absent.
  std::string detail;  ///< The object or the state that holds it.
  Location where;
  std::optional<std::vector<std::string>> only;  ///< Set when it bears on these parameters alone.
};

}  // namespace aaslint
