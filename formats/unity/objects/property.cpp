#include "formats/unity/objects/property.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <stdexcept>

#include "core/model/limits.hpp"
#include "core/text/number.hpp"
#include "formats/damage.hpp"

namespace aaslint::unity {
namespace {

void parse_fields(Field& parent, std::string_view& text) {
  while (!text.empty()) {
    const std::string_view word = text.substr(0, text.find_first_of(" {}"));
    const char after = word.size() < text.size() ? text[word.size()] : ' ';
    take_word(text, " {}");
    if (!word.empty()) {
      Field& field = parent.fields.emplace_back(Field{word.substr(0, word.find_first_of("@#?"))});
      if (word.ends_with('@')) field.form = Field::Form::managed;
      if (word.ends_with('#')) field.form = Field::Form::packed_ints;
      if (word.ends_with('?')) field.form = Field::Form::sparse;
      if (after == '{') parse_fields(field, text);
    }
    if (after == '}') return;
  }
}

void link_absent(Field& field) {
  field.absent.field = &field;
  for (Field& inner : field.fields) link_absent(inner);
}

/// A list of ints is one scalar, with eight little-endian hex digits an item.
void unpack_ints(Property& list) {
  for (std::size_t at = 0; at + 8 <= list.text.size(); at += 8) {
    std::uint32_t value = 0;
    for (std::size_t byte = 0; byte < 4; ++byte) {
      std::uint8_t part = 0;
      std::from_chars(&list.text[at + 2 * byte], &list.text[at + 2 * byte] + 2, part, 16);
      value |= std::uint32_t{part} << (8 * byte);
    }
    list.children.push_back(
        {.field = list.field, .text = std::to_string(static_cast<std::int32_t>(value)), .line = list.line});
  }
}

void read_into(Property& property, const Node& node);

void read_field(Property& parent, std::string_view key, const Node& value) {
  const Field* field = parent.field->find(key);
  if (field == nullptr) return;
  const bool sparse = field->form == Field::Form::sparse;
  if (sparse && value.source() == "0") return;
  Property child{.field = field, .line = value.line()};
  read_into(child, value);
  if (field->form == Field::Form::packed_ints) unpack_ints(child);
  if (!sparse || !child.children.empty() || !child.text.empty()) parent.children.push_back(std::move(child));
}

void read_into(Property& property, const Node& node) {
  const Node::Shape shape = node.shape();
  if (shape == Node::Shape::list) {
    node.each_item([&](const Node& item) {
      if (property.children.size() == limits::list_items) throw list_too_long(item.line());
      read_into(property.children.emplace_back(Property{.field = property.field, .line = item.line()}), item);
    });
  } else if (shape == Node::Shape::scalar) {
    property.text = node.text();
  } else if (shape == Node::Shape::flow_map && node.source().starts_with("{fileID")) {
    property.reference = node.reference();
  } else if (property.field->form == Field::Form::managed) {
    // Its one key is `rid`, or `id` before Unity 2021.
    node.each_field([&](std::string_view /*key*/, const Node& value) { property.text = value.text(); });
  } else {
    node.each_field([&](std::string_view key, const Node& value) { read_field(property, key, value); });
  }
}

FileId rid_of(const Property& block) { return block.reference.id; }

/// The last field of `classes` is a nameless one without keys, for every class that the component did not name.
Property empty_block(const Field& classes, std::string_view class_name, FileId rid, int line) {
  const Field* named = classes.find(class_name);
  return {.field = named != nullptr ? named : &classes.fields.back(),
          .text = std::string(class_name),
          .reference = {.id = rid},
          .line = line};
}

void read_block(Property& blocks, FileId rid, const Node& node) {
  if (blocks.children.size() == limits::list_items) throw list_too_long(node.line());
  std::string class_name;
  node["type"].each_field([&](std::string_view key, const Node& value) {
    if (key == "class") class_name = value.text();
  });
  Property& block = blocks.children.emplace_back(empty_block(*blocks.field, class_name, rid, node.line()));
  node["data"].each_field([&](std::string_view key, const Node& value) { read_field(block, key, value); });
}

Property read_blocks(const Node& references, const Field& classes) {
  Property blocks{.field = &classes, .line = references.line()};
  references.each_field([&](std::string_view key, const Node& value) {
    // Version 1 has no list, but keys each block with its id in hex.
    FileId rid = 0;
    if (key == "RefIds") {
      value.each_item([&](const Node& item) { read_block(blocks, item["rid"].integer(), item); });
    } else if (std::from_chars(key.data(), key.data() + key.size(), rid, 16).ptr == key.data() + key.size()) {
      read_block(blocks, rid, value);
    }
  });
  std::ranges::stable_sort(blocks.children, {}, rid_of);
  const auto repeated = std::ranges::adjacent_find(blocks.children, {}, rid_of);
  if (repeated != blocks.children.end()) throw damaged("two blocks have the same rid", repeated[1].line);
  return blocks;
}

}  // namespace

std::string_view take_word(std::string_view& text, std::string_view separators) {
  const std::string_view word = text.substr(0, text.find_first_of(separators));
  text.remove_prefix(std::min(text.size(), word.size() + 1));
  return word;
}

void Field::parse(Field& root, std::string_view fields, std::string_view classes) {
  parse_fields(root, fields);
  root.fields.push_back({"m_Enabled"});
  Field& references = root.fields.emplace_back(Field{"references"});
  parse_fields(references, classes);
  references.fields.emplace_back();
  link_absent(root);
}

const Property& Property::operator[](std::string_view key) const {
  const Field* named = field->find(key);
  if (named == nullptr) throw std::logic_error(fmt::format("A component reads the field {} without naming it.", key));
  const auto found = std::ranges::find(children, named, &Property::field);
  return found == children.end() ? named->absent : *found;
}

const Property* Property::managed(const Property& pointer) const {
  if (pointer.field->form != Field::Form::managed)
    throw std::logic_error(fmt::format("A component follows the field {} without marking it @.", pointer.field->key));
  const FileId rid = parse_number<FileId>(pointer.text).value_or(-1);
  const std::vector<Property>& blocks = (*this)["references"].children;
  const auto found = std::ranges::lower_bound(blocks, rid, {}, rid_of);
  return rid >= 0 && found != blocks.end() && rid_of(*found) == rid ? &*found : nullptr;
}

Property read_properties(const Node& fields, const Field& root) {
  const Field& classes = root.fields.back();
  Property component{.field = &root, .line = fields.line()};
  fields.each_field([&](std::string_view key, const Node& value) {
    if (key != classes.key) return read_field(component, key, value);
    if (classes.fields.size() > 1) component.children.push_back(read_blocks(value, classes));
  });
  return component;
}

namespace {

constexpr std::string_view managed_lead = "managedReferences[";

/// The number in `LEAD12]`.
template <class Number>
std::optional<Number> subscript(std::string_view word, std::string_view lead) {
  if (!word.starts_with(lead) || !word.ends_with(']')) return std::nullopt;
  return parse_number<Number>(word.substr(lead.size(), word.size() - lead.size() - 1));
}

class Modifier {
 public:
  Modifier(Property& component, const AssetFile* file) : component_(component), file_(file) {}

  void apply(const Modification& change) {
    Property* at = &component_;
    for (std::string_view path = change.path; !path.empty();) {
      const std::string_view word = take_word(path, ".");
      if (const auto rid = subscript<FileId>(word, managed_lead)) {
        if (path.empty()) return set_class(*rid, change);
        at = block(*rid);
      } else if (word != "Array") {
        at = step_into(at, word, change);
      } else if (path == "size") {
        return resize(*at, change);
      } else {
        const auto index = subscript<std::size_t>(take_word(path, "."), "data[");
        at = index && *index < at->children.size() ? &at->children[*index] : nullptr;
      }
      // Unity keeps modifications of items that no longer exist.
      if (at == nullptr) return;
    }
    if (at == &component_ || at->field == &classes()) return;
    at->text = change.value;
    at->reference = change.reference;
    at->modified_in = file_;
    at->line = change.line;
  }

 private:
  [[nodiscard]] const Field& classes() const { return component_.field->fields.back(); }

  Property& child(Property& parent, const Field& field, int line) {
    const auto found = std::ranges::find(parent.children, &field, &Property::field);
    if (found != parent.children.end()) return *found;
    return parent.children.emplace_back(Property{.field = &field, .modified_in = file_, .line = line});
  }

  Property* step_into(Property* at, std::string_view key, const Modification& change) {
    // Before Unity 2021 a path led straight through a [SerializeReference].
    if (at->field->form == Field::Form::managed) at = block(parse_number<FileId>(at->text).value_or(-1));
    const Field* field = at != nullptr ? at->field->find(key) : nullptr;
    return field != nullptr && field != &classes() ? &child(*at, *field, change.line) : nullptr;
  }

  Property* block(FileId rid) {
    std::vector<Property>& blocks = child(component_, classes(), 0).children;
    const auto found = std::ranges::lower_bound(blocks, rid, {}, rid_of);
    return found != blocks.end() && rid_of(*found) == rid ? &*found : nullptr;
  }

  /// The value is `Assembly Name.Space.Class`.
  void set_class(FileId rid, const Modification& change) {
    const std::string_view name = std::string_view(change.value).substr(change.value.find_last_of(" .") + 1);
    Property fresh = empty_block(classes(), name, rid, change.line);
    fresh.modified_in = file_;
    if (Property* known = block(rid)) {
      if (known->text != name) *known = std::move(fresh);
      return;
    }
    std::vector<Property>& blocks = child(component_, classes(), 0).children;
    if (blocks.size() == limits::list_items) throw list_too_long(change.line);
    blocks.insert(std::ranges::lower_bound(blocks, rid, {}, rid_of), std::move(fresh));
  }

  void resize(Property& list, const Modification& change) {
    const auto size = parse_number<std::uint64_t>(change.value);
    if (!size) throw damaged("a list's size is not a whole number", change.line);
    if (*size > limits::list_items) throw list_too_long(change.line);
    items_added_ += *size - std::min<std::size_t>(*size, list.children.size());
    if (items_added_ > 4 * limits::list_items) throw list_too_long(change.line);
    list.children.resize(*size, {.field = list.field, .modified_in = file_, .line = change.line});
  }

  Property& component_;
  const AssetFile* file_;
  std::size_t items_added_ = 0;
};

/// Unity lists modifications in any order, but an item exists only once its block has a class and its list a size.
std::ptrdiff_t turn_of(const Modification* change) {
  const std::string& path = change->path;
  if (path.starts_with(managed_lead) && path.find('.') == std::string::npos) return -1;
  return path.ends_with(".Array.size") ? std::ranges::count(path, '[') : std::ptrdiff_t{limits::nesting};
}

}  // namespace

void modify(Property& component, std::span<const Modification> modifications, const AssetFile* file) {
  std::vector<const Modification*> ordered;
  for (const Modification& change : modifications) ordered.push_back(&change);
  std::ranges::stable_sort(ordered, {}, turn_of);
  Modifier modifier(component, file);
  for (const Modification* change : ordered) modifier.apply(*change);
}

}  // namespace aaslint::unity
