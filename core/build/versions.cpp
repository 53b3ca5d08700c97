#include "core/build/versions.hpp"

#include <fmt/format.h>

#include <array>
#include <optional>

#include "core/text/number.hpp"

namespace aaslint::build {
namespace {

using Release = std::pair<int, int>;

struct Modelled {
  std::string_view tool;
  std::string_view version;
  Release oldest;  ///< Of those that are taken to work alike.
  Release newest;
};

/// In the order of vrchat::ToolVersion::Tool.
constexpr std::array<Modelled, 3> modelled{{{"Modular Avatar", "1.18.3", {1, 12}, {1, 20}},
                                            {"VRCFury", "1.1423", {1, 1200}, {1, 1600}},
                                            {"vrc3cvr", "3.0.0-rc.4", {3, 0}, {3, 1}}}};

std::optional<Release> release_of(std::string_view version) {
  const std::size_t dot = version.find('.');
  const std::string_view rest = version.substr(dot + 1);
  const auto major = parse_number<int>(version.substr(0, dot));
  const auto minor = parse_number<int>(rest.substr(0, rest.find_first_of(".-")));
  return major && minor ? std::optional(Release{*major, *minor}) : std::nullopt;
}

std::array<bool, 3> tools_run(const Draft& draft) { return {draft.runs_modular_avatar(), draft.runs_vrcfury(), true}; }

}  // namespace

std::string describe_converter(const Draft& draft) {
  std::vector<std::string> before;
  for (std::size_t tool = 0; tool + 1 < modelled.size(); ++tool) {
    if (tools_run(draft).at(tool))
      before.push_back(fmt::format("{} {}", modelled.at(tool).tool, modelled.at(tool).version));
  }
  return fmt::format("{} {} with its {} settings{}{}", modelled.back().tool, modelled.back().version,
                     draft.parts.converter ? "saved" : "default", before.empty() ? "" : ", after ",
                     fmt::join(before, " and "));
}

std::vector<std::string> version_notes(const Draft& draft) {
  std::vector<std::string> notes;
  for (const vrchat::ToolVersion& held : draft.parts.versions) {
    const auto tool = static_cast<std::size_t>(held.tool);
    const Modelled& known = modelled.at(tool);
    const std::optional<Release> release = release_of(held.version);
    if (!tools_run(draft).at(tool) || !release || (*release >= known.oldest && *release <= known.newest)) continue;
    notes.push_back(fmt::format("This project has {} {}, which is much {} than {}, so its result may differ.",
                                known.tool, held.version, *release < known.oldest ? "older" : "newer", known.version));
  }
  return notes;
}

}  // namespace aaslint::build
