#include "core/text/number.hpp"
#include "formats/unity/components/list.hpp"
#include "formats/unity/components/scope.hpp"

namespace aaslint::unity::components {
namespace {

void read_asset_info(const Placed& component, AvatarScope& scope) {
  const std::string_view version = component["cckVersion"].text();
  scope.avatar.cck_major_version = parse_number<int>(version.substr(0, version.find('.'))).value_or(0);
}

}  // namespace

const ComponentType asset_info{
    .name = "CVR Asset Info",
    .scripts = {{"990f6f4efb7f4ec98ad99f6dff1bc6f6"_guid}},
    .fields = "cckVersion",
    .read = read_asset_info,
};

}  // namespace aaslint::unity::components
