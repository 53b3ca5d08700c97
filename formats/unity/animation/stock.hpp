#pragma once

#include <cstdint>

#include "formats/unity/yaml/reference.hpp"

namespace aaslint::unity {

inline constexpr Reference stock_controller{"ff926e022d914b84e8975ba6188a26f0"_guid, 9100000};

enum class StockAsset : std::uint8_t { none, controller, override_controller, movement_tree, clip };

/// The CCK's own assets, which most repositories leave out. Ask only when the project has no file with the GUID.
StockAsset stock_asset(const Guid& guid);

}  // namespace aaslint::unity
