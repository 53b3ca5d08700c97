#include "formats/project/on_off_names.hpp"

#include <array>
#include <map>

#include "core/model/vrchat_parts.hpp"
#include "formats/system/parallel.hpp"
#include "formats/unity/vrchat/parts.hpp"

namespace aaslint {
namespace {

std::vector<vrchat::ExpressionParameter> rows_in(const std::string& path, Project& project, Disk& disk) {
  try {
    // Most .asset files are meshes and the like, which need not be read through.
    std::array<char, 1024> start{};
    if (!unity::starts_parameter_list({start.data(), disk.open(path)->read(start)})) return {};
    return unity::expression_parameters_in(project.file(path));
  } catch (const InputError&) {
    // It declares nothing. An avatar that needs it reports the fault.
    return {};
  }
}

}  // namespace

void find_on_off_names(Household& household, Project& project, Disk& disk, std::span<const std::string> assets) {
  std::map<std::string, bool> always_bool;
  const auto note = [&](const std::string& name, ParameterType type) {
    always_bool.try_emplace(name, true).first->second &= type == ParameterType::boolean;
  };
  std::vector<std::vector<vrchat::ExpressionParameter>> lists(assets.size());
  parallel_for(assets.size(), disk.jobs(), [&](std::size_t i) { lists[i] = rows_in(assets[i], project, disk); });
  for (const auto& list : lists) {
    for (const vrchat::ExpressionParameter& row : list) note(row.name, row.type);
  }
  for (const Avatar& avatar : household.avatars) {
    if (!avatar.vrchat_parts) continue;
    for (const vrchat::ParameterRow& row : avatar.vrchat_parts->modular_avatar.rows) {
      if (row.type && !row.is_prefix) note(row.remap_to.empty() ? row.name : row.remap_to, *row.type);
    }
  }
  for (const auto& [name, is_bool] : always_bool) {
    if (is_bool) household.on_off_names.insert(name);
  }
}

}  // namespace aaslint
