#include "formats/unity/components/list.hpp"

namespace aaslint::unity::components {

const ComponentType ma_platform_filter{
    .name = "MA Platform Filter",
    .scripts = {{"8c8a67d5c01849629fa90c3b2eded93f"_guid}},
    .fields = "m_platform m_excludePlatform",
    .roots = Roots::add_on,
};

/// These add no parameter, but show that Modular Avatar is in use.
const ComponentType ma_other{
    .name = "Modular Avatar",
    .scripts =
        {
            {"2df373bf91cf30b4bbd495e11cb1a2ec"_guid},  // Merge Armature
            {"42581d8044b64899834d3d515ab3a144"_guid},  // Bone Proxy
            {"560fdafd46c74b2db6422fdf0e7f2363"_guid},  // Mesh Settings
            {"6fd7cab7d93b403280f2f9da978d8a4f"_guid},  // Blendshape Sync
            {"a5bf908a199a4648845ebe2fd3b5a4bd"_guid},  // PhysBone Blocker
            {"0e2d9f1d69e34b92a96e6cc162770fad"_guid},  // World Fixed Object
            {"09a660aa9d4e47d992adcac5a05dd808"_guid},  // Scale Adjuster
            {"7e949680c0864ee7b441d9b2c93b890b"_guid},  // Replace Object
            {"33dac8cfeaeb4c399ddd90597f849f70"_guid},  // Visible Head Accessory
            {"e362b3df8a3d478c82bf5ffe18f622e6"_guid},  // Convert Constraints
            {"934543afe4744213b5621aa13a67e3b4"_guid},  // Sync Parameter Sequence
            {"89c938d7d8a741df99f2eda501b3a6fe"_guid},  // VRChat Settings
        },
    .roots = Roots::add_on,
};

}  // namespace aaslint::unity::components
