#include "formats/unity/scene/scripts.hpp"

#include <algorithm>
#include <array>

#include "formats/damage.hpp"

namespace aaslint::unity {
namespace {

struct KnownScript {
  Guid guid;
  ComponentKind kind;
  std::string_view tool;
  /// Two fields that together give the script away when its GUID differs.
  std::string_view field;
  std::string_view other_field;
};

constexpr std::string_view modular_avatar = "Modular Avatar";

constexpr auto known_scripts = [] {
  using enum ComponentKind;
  return std::to_array<KnownScript>({
      {"e197bf28ecd22dd4ea1528dbc81dfe70"_guid, avatar, "", "avatarUsesAdvancedSettings", "avatarSettings"},
      {"990f6f4efb7f4ec98ad99f6dff1bc6f6"_guid, asset_info},
      {"943b2a67b8ad4877b53caadebe4d8d00"_guid, stream, "", "referenceType", "entries"},
      {"4c38a501be50ebd468683e624abb7520"_guid, trigger, "", "areaSize", "settingName"},
      {"85325d81a0074483a716c31506478354"_guid, driver, "", "animators", "animatorParameters"},
      {"70e2beb286f4c1b4690755891d0604a5"_guid, lua, "", "boundObjects", "asset"},
      {"ad374016dc05c0a41adf2828603e3c76"_guid, upload_tool, "CVRFury"},
      {"2f1ec8d534ebe574a8466900e9c144a4"_guid, upload_tool, "vrc3cvr", "convertConfig", "convertConfig"},
      {"d9e94e501a2d4c95bff3d5601013d923"_guid, upload_tool, "VRCFury"},
      {"1bb122659f724ebf85fe095ac02dc339"_guid, upload_tool, modular_avatar, "layerType", "pathMode"},
      {"71a96d4ea0c344f39e277d82035bf9bd"_guid, upload_tool, modular_avatar},
      {"3b29d45007c5493d926d2cd45a489529"_guid, upload_tool, modular_avatar},
      {"7ef83cb0c23d4d7c9d41021e544a1978"_guid, upload_tool, modular_avatar, "menuToAppend", "installTargetMenu"},
      {"229dd561ca024a6588e388160921a70f"_guid, upload_tool, modular_avatar},
      // Its port to CCK 4.
      {"6c06fe40084460b41842e642bd4f6afd"_guid, upload_tool, modular_avatar},
      {"b2daa5c56cd45ee438c7bdebd2c0fee6"_guid, upload_tool, modular_avatar},
      {"1abb87859cc534344a28f4c8f9fb9352"_guid, upload_tool, modular_avatar},
      {"b48ed615344529c4a9b210c7427fbd52"_guid, upload_tool, modular_avatar},
      {"60fa1e8b1fb2c7246be220b28bdfcd10"_guid, upload_tool, modular_avatar},
      {"ebf74d3b42025cd4caaf05b1c936139e"_guid, upload_tool, modular_avatar},
      {"a41cc6b3467fea0478f1cf728b5f1ebc"_guid, upload_tool, modular_avatar},
  });
}();

const KnownScript* recognise(const Document& document) {
  const Node& fields = document.fields;
  const auto* known = std::ranges::find(known_scripts, fields["m_Script"].reference().guid, &KnownScript::guid);
  if (known == known_scripts.end()) {
    known = std::ranges::find_if(known_scripts, [&](const KnownScript& script) {
      return !script.field.empty() && fields[script.field] && fields[script.other_field];
    });
  }
  return known == known_scripts.end() ? nullptr : known;
}

void expect_whole_entries(const Document& document, const Property& writer) {
  for (const std::string_view list : {"entries", "enterTasks", "exitTasks", "stayTasks"}) {
    const Property& entries = writer[list];
    const bool ends_at_key = entries.line == document.fields.last_line() && document.fields[list].source().empty();
    const std::string_view name = list == "entries" ? "parameterName" : "settingName";
    if (ends_at_key || (!entries.children.empty() && entries.children.back()[name].line == 0)) {
      throw cut_short("a component's list is unfinished", document.fields.last_line());
    }
  }
}

void expect_whole_menu(const Document& document, const Property& avatar) {
  const Property& menu = avatar["avatarSettings"]["settings"];
  const bool ends_at_key =
      menu.line == document.fields.last_line() && document.fields["avatarSettings"]["settings"].source().empty();
  if (document.is_last && (menu.line == 0 || ends_at_key))
    throw cut_short("the CVRAvatar ends before its menu", document.fields.last_line());
  for (const Property& entry : menu.children) {
    if (entry["machineName"].line == 0) throw cut_short("a menu entry has no machineName", entry.line);
  }
}

}  // namespace

std::optional<Component> read_component(const Document& document) {
  const KnownScript* script = recognise(document);
  if (script == nullptr) return std::nullopt;
  const bool has_settings = script->kind != ComponentKind::upload_tool && script->kind != ComponentKind::lua;
  auto properties = std::make_shared<const Property>(has_settings ? read_properties(document.fields) : Property());
  if (script->kind == ComponentKind::avatar) {
    expect_whole_menu(document, *properties);
  } else if (has_settings && !script->other_field.empty()) {
    document.expect_if_last(script->other_field);
    if (document.is_last) expect_whole_entries(document, *properties);
  }
  return Component{unsigned_id(document.id), 0, script->kind, script->tool, std::move(properties), document.line};
}

bool is_avatar_field(std::string_view path) {
  static constexpr auto fields = std::to_array<std::string_view>(
      {"avatarSettings", "avatarUsesAdvancedSettings", "viewPosition", "voicePosition", "voiceParent", "bodyMesh",
       "useEyeMovement", "useBlinkBlendshapes", "blinkBlendshape", "useVisemeLipsync", "visemeBlendshapes",
       "enableAdvancedTagging", "advancedTaggingList"});
  if (path.starts_with("m_")) return false;
  return path == "overrides" || std::ranges::find(fields, path.substr(0, path.find('.'))) != fields.end();
}

}  // namespace aaslint::unity
