#include "formats/unity/components/writer.hpp"
#include "formats/unity/vrchat/parts_reader.hpp"

namespace aaslint::unity {
namespace {

void expect_whole_controls(const Document& document, const Property& asset) {
  document.expect_if_last("controls");
  components::expect_whole_list(document, asset, "controls", "subParameters");
}

std::vector<std::string> first_names(const Value& list, std::size_t most) {
  std::vector<std::string> names;
  for (const Value& item : list.items()) {
    if (names.size() < most) names.push_back(item["name"].text());
  }
  return names;
}

}  // namespace

vrchat::Control PartsReader::control(const Value& saved) {
  using Type = vrchat::Control::Type;
  const int number = saved["type"].integer();
  // One of no known type writes nothing, like a submenu that leads nowhere.
  vrchat::Control control{saved["name"].text(), Type::submenu, saved["parameter"]["name"].text(),
                          saved["value"].number(1)};
  control.where = (saved["name"].present() ? saved["name"] : saved).where();
  for (const auto& [type, axes] : {std::pair{Type::button, 0U},
                                   {Type::toggle, 0U},
                                   {Type::radial, 1U},
                                   {Type::two_axes, 2U},
                                   {Type::four_axes, 4U}}) {
    if (number != static_cast<int>(type)) continue;
    control.type = type;
    control.axes = first_names(saved["subParameters"], axes);
    control.labels = first_names(saved["labels"], axes);
  }
  return control;
}

vrchat::Index PartsReader::menu(const Origin& reference) {
  if (reference.link.target.is_null()) return vrchat::none;
  const Placed* asset = nullptr;
  guarded([&] {
    asset = scope.asset(reference, components::vrchat_menu);
    // VRChat's default menu is empty.
    if (asset == nullptr && reference.link.target.guid != "024fb8ef5b3988c46b446863c92f4522"_guid)
      throw scope.absent(reference, components::vrchat_menu);
  });
  const auto [known, fresh] = menu_places_.emplace(asset, menu_assets_.size());
  if (fresh) menu_assets_.push_back(asset);
  return known->second;
}

void PartsReader::read_menus() {
  // The list grows as submenus are met, so no depth of them needs a stack.
  while (parts.menus.size() < menu_assets_.size()) {
    const Placed* asset = menu_assets_[parts.menus.size()];
    std::vector<vrchat::Control>& controls = parts.menus.emplace_back().controls;
    if (asset == nullptr) continue;
    guarded([&] {
      for (const Value& saved : (*asset)["controls"].items()) {
        controls.push_back(control(saved));
        if (saved["type"].integer() == static_cast<int>(vrchat::Control::Type::submenu))
          controls.back().submenu = menu(origin_of(saved["subMenu"]));
      }
    });
  }
}

const ComponentType components::vrchat_menu{
    .name = "VRChat menu",
    .scripts = {{"67cc4cb7839cd3741b63733d5adf0442"_guid, -340790334}},
    .fields = "controls{name type parameter{name} value subMenu subParameters{name} labels{name}}",
    .expect_whole = expect_whole_controls,
};

}  // namespace aaslint::unity
