#include "formats/unity/components/list.hpp"
#include "formats/unity/components/scope.hpp"

namespace aaslint::unity::components {
namespace {

/// These change the avatar during upload, in ways that are not predicted.
void note_tool(const Placed& component, AvatarScope& scope) {
  scope.cannot_see(BlindSpot::Kind::upload_tool, component);
}

}  // namespace

const ComponentType cvrfury{
    .name = "CVRFury",
    .scripts = {{"ad374016dc05c0a41adf2828603e3c76"_guid}},
    .read = note_tool,
};

/// An unrelated tool of the same name: its toggle, slider, modes, full controller and parameters.
const ComponentType other_cvrfury{
    .name = "CVRFury",
    .scripts = {{"18991c6edc3521548fc119c234a6f5da"_guid},
                {"7679703912b434607cadcd7f90182cd8"_guid},
                {"e73784c9bff402328fbc8d5894b6c409"_guid},
                {"312411ad4608ce373bcc4107fa91d9d7"_guid},
                {"a629d59dbdece9a977f0d06b363c0cd3"_guid}},
    .read = note_tool,
};

const ComponentType ndmf_merge{
    .name = "NDMF-Merge",
    .scripts = {{"dec933cd0dfe62d44b78a932128a5438"_guid}},
    .read = note_tool,
};

/// Modular Avatar's port to CCK 4, which shares little but the names of its components.
const ComponentType modular_avatar_port{
    .name = "the ChilloutVR port of Modular Avatar",
    .scripts = {{"6c06fe40084460b41842e642bd4f6afd"_guid},
                {"b2daa5c56cd45ee438c7bdebd2c0fee6"_guid},
                {"1abb87859cc534344a28f4c8f9fb9352"_guid},
                {"b48ed615344529c4a9b210c7427fbd52"_guid},
                {"60fa1e8b1fb2c7246be220b28bdfcd10"_guid},
                {"ebf74d3b42025cd4caaf05b1c936139e"_guid},
                {"a41cc6b3467fea0478f1cf728b5f1ebc"_guid},
                {"349e1c4ce4a03a1489c9d2cae4433b1e"_guid},
                {"15f77087d3e08b04e906e37a21b9edf5"_guid},
                {"d812e15669282604eb2fd072dbdfb597"_guid},
                {"d428848def9aeca42a971253758b4a81"_guid}},
    .read = note_tool,
};

}  // namespace aaslint::unity::components
