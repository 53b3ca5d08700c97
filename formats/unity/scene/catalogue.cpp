#include "formats/unity/scene/catalogue.hpp"

#include <memory>

namespace aaslint::unity {

Catalogue::Catalogue(std::span<const ComponentType* const> types) {
  for (const ComponentType* type : types) {
    Entry& entry = entries_.emplace_back(Entry{type});
    Field::parse(entry.root, type->fields, type->classes);
    for (const ScriptId& script : type->scripts) by_script_.emplace(Reference{script.guid, script.id}, &entry);
    if (!type->telltales[0].empty()) by_telltale_.emplace(type->telltales[0], &entry);
    if (type->stands_for == StandsFor::animator) animator_ = &entry;
    if (type->stands_for == StandsFor::unknown_script) unknown_ = &entry;
    for (const Field& field : entry.root.fields) outer_keys_.insert(field.key);
    for (std::string_view paths = type->own_paths; !paths.empty();) avatar_paths_.insert(take_word(paths));
  }
}

const Catalogue::Entry* Catalogue::recognise(const Node& fields, bool by_fields) const {
  const Reference script = fields["m_Script"].reference();
  for (const FileId id : {FileId{0}, script.id}) {
    if (const auto known = by_script_.find({script.guid, id}); known != by_script_.end()) return known->second;
  }
  const Entry* found = nullptr;
  if (!by_fields) return found;
  fields.each_field([&](std::string_view key, const Node& /*value*/) {
    const auto known = key.starts_with("m_") ? by_telltale_.end() : by_telltale_.find(key);
    if (known != by_telltale_.end() && fields[known->second->type->telltales[1]]) found = known->second;
  });
  return found;
}

std::optional<Component> Catalogue::read(const Document& document, bool on_object) const {
  const Entry* entry = recognise(document.fields, on_object);
  if (entry == nullptr) return std::nullopt;
  auto properties = std::make_shared<const Property>(read_properties(document.fields, entry->root));
  if (entry->type->expect_whole != nullptr) entry->type->expect_whole(document, *properties);
  return Component{unsigned_id(document.id), 0, entry->type, std::move(properties), document.line};
}

Component Catalogue::animator(FileId id, FileId object, const Reference& controller, int line) const {
  const Field& root = animator_->root;
  Property fields{.field = &root, .children = {{root.find("m_Controller"), {}, controller, {}, nullptr, line}}};
  return {id, object, animator_->type, std::make_shared<const Property>(std::move(fields)), line};
}

Component Catalogue::unknown(const UnknownScript& script) const {
  const Field& root = unknown_->root;
  Property links{root.find("animators")};
  for (const FileId animator : script.animators) links.children.push_back({links.field, {}, {.id = animator}});
  Property fields{.field = &root, .children = {{root.find("m_Script"), {}, {script.script}}, std::move(links)}};
  return {script.id, script.object, unknown_->type, std::make_shared<const Property>(std::move(fields)), script.line};
}

bool Catalogue::may_keep(std::string_view path) const {
  return path.starts_with("managedReferences[") || outer_keys_.contains(path.substr(0, path.find('.')));
}

bool Catalogue::is_avatar_path(std::string_view path) const {
  const std::size_t dot = path.find('.');
  return avatar_paths_.contains(dot == std::string_view::npos ? path : path.substr(0, dot + 1));
}

}  // namespace aaslint::unity
