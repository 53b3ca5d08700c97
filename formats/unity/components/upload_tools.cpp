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

const ComponentType simple_aas{
    .name = "SimpleAAS",
    .scripts = {{"bdd70cfd94391f94bb959088337c91d6"_guid}},
    .fields = "avatar",
    .names_avatar = "avatar",
    .read =
        [](const Placed& component, AvatarScope& scope) {
          if (component.enabled() && scope.is_active(component.lineage)) note_tool(component, scope);
        },
};

const ComponentType vrc3cvr{
    .name = "vrc3cvr",
    .scripts = {{"2f1ec8d534ebe574a8466900e9c144a4"_guid}},
    .telltales = {"convertConfig", "convertConfig"},
    .read = note_tool,
};

const ComponentType vrcfury{
    .name = "VRCFury",
    .scripts = {{"d9e94e501a2d4c95bff3d5601013d923"_guid}},
    .read = note_tool,
};

const ComponentType modular_avatar{
    .name = "Modular Avatar",
    .scripts = {{"1bb122659f724ebf85fe095ac02dc339"_guid},
                {"71a96d4ea0c344f39e277d82035bf9bd"_guid},
                {"3b29d45007c5493d926d2cd45a489529"_guid},
                {"229dd561ca024a6588e388160921a70f"_guid}},
    .telltales = {"layerType", "pathMode"},
    .read = note_tool,
};

const ComponentType modular_avatar_installer{
    .name = "Modular Avatar",
    .scripts = {{"7ef83cb0c23d4d7c9d41021e544a1978"_guid}},
    .telltales = {"menuToAppend", "installTargetMenu"},
    .read = note_tool,
};

/// Its port to CCK 4: the same five, then the settings installer, and the five kinds that make a toggle.
const ComponentType modular_avatar_port{
    .name = "Modular Avatar",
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
