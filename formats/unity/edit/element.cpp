#include "formats/unity/edit/element.hpp"

#include <algorithm>

#include "core/model/limits.hpp"
#include "core/text/number.hpp"
#include "formats/damage.hpp"
#include "formats/unity/yaml/documents.hpp"

namespace aaslint::unity {
namespace {

class ElementReader final : public DocumentVisitor {
 public:
  ElementReader(std::string_view file, Range range, Element& root) : range_(range), root_(root) {
    text_.append(file.substr(range.begin, range.end - range.begin));
    for (std::size_t at = 0; at != std::string::npos; at = text_.find('\n', at + 1))
      line_starts_.push_back(in_file(at + 1));
  }

  void run() {
    MemorySource source(text_);
    read_documents(source, *this);
  }

  bool wants(const Header& /*header*/) override { return true; }
  void visit(const Document& document) override { read(root_, document.fields, 0); }

 private:
  static constexpr std::string_view directives = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n";

  [[nodiscard]] std::size_t in_file(std::size_t offset) const { return offset + range_.begin - directives.size(); }

  void read(Element& field, const Node& node, std::size_t depth) {
    if (depth > limits::nesting) throw too_deep(0);
    const std::size_t start = in_file(node.offset());
    field.value = {start, start + node.source().size()};
    field.lines = {line_starts_.at(node.line() - 1), line_starts_.at(node.last_line())};
    const Node::Shape shape = node.shape();
    if (shape == Node::Shape::scalar) {
      field.kind = Element::Kind::scalar;
      field.text = node.text();
    } else if (shape == Node::Shape::list) {
      field.kind = Element::Kind::list;
      node.each_item([&](const Node& item) { read(field.children.emplace_back(), item, depth + 1); });
    } else if (shape == Node::Shape::flow_map && node.source().starts_with("{fileID")) {
      field.kind = Element::Kind::reference;
      field.reference = node.reference();
    } else {
      field.kind = Element::Kind::map;
      node.each_field([&](std::string_view key, const Node& value) {
        read(field.children.emplace_back(Element{.key = std::string(key)}), value, depth + 1);
      });
    }
  }

  Range range_;
  Element& root_;
  std::string text_{directives};
  std::vector<std::size_t> line_starts_;
};

void adopt_children(Element& field) {
  for (Element& child : field.children) {
    child.parent = &field;
    adopt_children(child);
  }
}

}  // namespace

const Element& Element::operator[](std::string_view name) const {
  static const Element absent;
  const auto found = std::ranges::find(children.rbegin(), children.rend(), name, &Element::key);
  return found == children.rend() ? absent : *found;
}

double Element::number() const { return static_cast<float>(parse_number<double>(text).value_or(0)); }

const Element& Element::at(std::size_t offset) const {
  const auto holder =
      std::ranges::upper_bound(children, offset, {}, [](const Element& child) { return child.lines.end; });
  return holder == children.end() || offset < holder->lines.begin ? *this : holder->at(offset);
}

std::unique_ptr<const Element> read_elements(std::string_view file, Range range) {
  auto root = std::make_unique<Element>();
  ElementReader(file, range, *root).run();
  adopt_children(*root);
  return root;
}

}  // namespace aaslint::unity
