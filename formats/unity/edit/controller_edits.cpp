#include "formats/unity/edit/controller_edits.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/unity/edit/copy_layer.hpp"
#include "formats/unity/edit/mention_edits.hpp"
#include "formats/unity/edit/spelling.hpp"

namespace aaslint::unity {
namespace {

std::string_view default_key(ParameterType type) {
  if (type == ParameterType::floating) return "m_DefaultFloat";
  return type == ParameterType::integer ? "m_DefaultInt" : "m_DefaultBool";
}

/// Whether both lists have the same name in this place.
template <class Item>
bool agree_at(const std::vector<Item>& one, const std::vector<Item>& other, std::size_t index) {
  return index < std::min(one.size(), other.size()) && one[index].name == other[index].name;
}

class ControllerEditor {
 public:
  ControllerEditor(const AssetFile& file, const AssetFile& running, const ChangeIndex& changes, Drafts& drafts)
      : file_(file),
        controller_(*controller_in(file)),
        running_(*controller_in(running)),
        changes_(changes),
        draft_(drafts.of(file)),
        fields_(draft_.document(file.animation.main_controller)),
        declarations_(fields_["m_AnimatorParameters"].children) {
    const auto name_in = [](const Element& item) -> const std::string& { return item["m_Name"].text; };
    if (!std::ranges::equal(declarations_, controller_.parameters, {}, name_in, &Parameter::name) ||
        !std::ranges::equal(fields_["m_AnimatorLayers"].children, controller_.layers, {}, name_in, &Layer::name))
      throw changed_meanwhile(file.name);
    for (std::size_t i = 0; i < declarations_.size(); ++i) places_.emplace(controller_.parameters[i].name, i);
  }

  void edit_declarations() {
    for (std::size_t i = 0; i < declarations_.size(); ++i) {
      const Parameter& parameter = controller_.parameters[i];
      if (const auto* name = value_for(changes_.names, parameter.name))
        draft_.set(declarations_[i], "m_Name", spell(*name));
      if (changes_.removed.contains(parameter.name)) draft_.erase(declarations_[i]);
      if (const auto* type = value_for(changes_.types, parameter.name)) {
        draft_.set(declarations_[i], "m_Type", fmt::to_string(static_cast<int>(*type)));
        set_default(i, *type, parameter.default_value);
      }
    }
    changes_.each<change::RemoveDeclaration>([&](const auto& one) {
      if (agree_at(controller_.parameters, running_.parameters, one.index)) draft_.erase(declarations_[one.index]);
    });
    changes_.each<change::MoveLast>([&](const auto& one) {
      const auto [first, end] = places_.equal_range(one.name);
      for (auto place = first; place != end; ++place) draft_.move_last(declarations_[place->second]);
    });
  }

  void set_defaults() {
    const auto copies = bool_copies_in(draft_, file_.animation.main_controller);
    changes_.each<change::SetDefault>([&](const change::SetDefault& one) {
      const auto set = [&](const std::string& name) {
        if (const auto* place = value_for(places_, name))
          set_default(*place, controller_.parameters[*place].type, one.value);
      };
      set(one.name);
      for (auto [copy, end] = copies.equal_range(one.name); copy != end; ++copy) set(copy->second);
    });
  }

  void edit_layers() {
    changes_.each<change::SetLayerWeight>([&](const auto& one) {
      if (agree_at(controller_.layers, running_.layers, one.layer))
        draft_.set(fields_["m_AnimatorLayers"].children[one.layer], "m_DefaultWeight", format_value(one.weight));
    });
  }

  void add_copies(const std::set<std::string>& mentioned) {
    std::vector<BoolCopy> copies;
    ChangeIndex::ByName<bool> starts_on;
    for (const Parameter& parameter : running_.parameters)
      starts_on.emplace(parameter.name, parameter.default_value != 0);
    changes_.each<change::SyncAsBool>([&](const auto& one) {
      if (mentioned.contains(one.name)) copies.push_back({one.name, one.copy, starts_on[one.name]});
    });
    if (copies.empty()) return;
    std::string idle_name = "#aaslint/Frame";
    while (mentioned.contains(idle_name) || mentioned.contains(idle_name.substr(1))) idle_name += '_';
    add_bool_copies(draft_, file_.animation.main_controller, copies, idle_name);
  }

 private:
  void set_default(std::size_t place, ParameterType type, double value) {
    draft_.set(declarations_[place], default_key(type), format_value(convert(value, type)));
  }

  const AssetFile& file_;
  const Controller& controller_;
  const Controller& running_;
  const ChangeIndex& changes_;
  Draft& draft_;
  const Element& fields_;
  const std::vector<Element>& declarations_;
  std::multimap<std::string_view, std::size_t> places_;
};

}  // namespace

const Controller* controller_in(const AssetFile& file) {
  return as_kind<Controller>(file.animation.find(file.animation.main_controller));
}

void edit_controller(const AssetFile& file, const AssetFile& running, const ChangeIndex& changes,
                     const std::set<std::string>& mentioned, Drafts& drafts) {
  ControllerEditor editor(file, running, changes, drafts);
  editor.edit_declarations();
  editor.set_defaults();
  editor.edit_layers();
  editor.add_copies(mentioned);
}

void set_conditions(const AssetFile& file, std::span<const AssetFile* const> bases, const ChangeIndex& changes,
                    Drafts& drafts) {
  std::map<int, Condition> by_line;
  changes.each<change::SetCondition>([&](const auto& one) {
    if (one.where.file->path == file.name->path) by_line.emplace(one.where.line, one.condition);
  });
  if (by_line.empty()) return;
  Draft& draft = drafts.of(file);
  for (const Mention& mention : file.animation.mentions.all) {
    const Condition* condition = value_for(by_line, mention.line);
    if (condition == nullptr) continue;
    const Element& name = draft.element_at(mention.offset);
    if (name.key != "m_ConditionEvent") throw changed_meanwhile(file.name);
    set_condition(draft, *name.parent, *condition);
    const Condition old = condition_in(*name.parent);
    for (const AssetFile* base : bases) {
      Draft& other = drafts.of(*base);
      for (const Element& twin : other.document(draft.document_id_at(mention.offset))["m_Conditions"].children) {
        if (twin[name.key].text == name.text && condition_in(twin).text() == old.text())
          set_condition(other, twin, *condition);
      }
    }
  }
}

}  // namespace aaslint::unity
