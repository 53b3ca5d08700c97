#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/rules/rule.hpp"

/// Help names the avatar's own files. A rule writes it with these blanks, which `run` fills in:
///   {controller}  "Fox.controller"
///   {menu}        "the Advanced Settings of Fox.prefab", or the expression menu that a converter reads
///   {file}        the files that the finding points at
///   {avatar}      "Fox.prefab"
///   {path}        what to type after a command to mean this avatar
///   {wearer}      on an add-on alone, that what wears it may have the other half
///   {rename}      what a rename in Unity misses, and how to reach it
///   {retype}      how to change a type without losing the transitions that use the parameter
namespace aaslint {

/// Fills in the blanks, and adds how to keep a change to a generated controller, and what `fix` can do.
void complete_help(Finding& finding, const Analysis& analysis);

/// The cure with its blanks filled in for no avatar in particular.
std::string general_help(const Rule& rule);

/// The help for an avatar as it is saved, or the one for the source of a conversion.
inline std::string_view either(const Analysis& analysis, std::string_view saved, std::string_view converted) {
  return is_converted(analysis.avatar) ? converted : saved;
}

/// Where the uses are, each place once: `layers "Hat" and "Coat", and the trigger on "Nose"`.
std::string places_of(Usage::Uses uses);

/// The same for all that reads or writes the parameter, as `used in …`. Empty when nothing does.
std::string used_in(const Analysis& analysis, const Registered& item);

/// The parts that are not empty, with semicolons between them.
std::string clauses(std::string_view first, std::string_view second);

}  // namespace aaslint
