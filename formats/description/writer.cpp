#include "formats/description/writer.hpp"

#include <algorithm>

#include "core/text/spelling.hpp"
#include "core/text/unicode.hpp"

namespace aaslint {
namespace {

/// Writes the rows of a description as YAML flow maps, under the same calls as a JsonWriter.
class YamlRow {
 public:
  YamlRow(Output& out, Escaping escaping) : out_(out), escaping_(escaping) {}

  template <class Value>
  YamlRow& field(std::string_view name, const Value& content) {
    out_ << std::exchange(separator_, ", ") << name << ": ";
    value(content);
    return *this;
  }

  template <class Items>
  void list(std::string_view name, const Items& items) {
    out_ << separator_ << name << ": [";
    std::string_view separator;
    for (const auto& item : items) {
      out_ << std::exchange(separator, ", ");
      value(item);
    }
    out_ << ']';
  }

  void value(bool truth) { out_ << (truth ? "true" : "false"); }
  void value(double number) { out_ << format_value(number); }
  void value(std::string_view text) {
    if (reads_back_unquoted(text)) {
      out_ << text;
      return;
    }
    // YAML's double quotes are JSON's, but for having no surrogate pairs.
    out_ << '"';
    while (!text.empty()) {
      const Character character = take_character(text);
      const auto code = static_cast<std::uint32_t>(character.code);
      if (is_invisible_command(character.code) || (code > 0x7F && escaping_ == Escaping::ascii)) {
        code < 0x10000 ? out_.print("\\u{:04X}", code) : out_.print("\\U{:08X}", code);
      } else {
        out_ << (code == '"' || code == '\\' ? "\\" : "") << character.bytes;
      }
    }
    out_ << '"';
  }

 private:
  static bool reads_back_unquoted(std::string_view text) {
    const auto is_letter = [](char letter) { return (letter | ' ') >= 'a' && (letter | ' ') <= 'z'; };
    const auto is_harmless = [&](char letter) {
      return is_letter(letter) || (letter >= '-' && letter <= '9') || letter == '_' || letter == ' ';
    };
    if (text.empty() || !is_letter(text.front()) || text.back() == ' ' || !std::ranges::all_of(text, is_harmless))
      return false;
    const std::string word = text.size() <= 5 ? lowercase(text) : "";
    return std::ranges::none_of(std::array{"null", "true", "false", "yes", "no", "on", "off", "y", "n"},
                                [&](const char* special) { return word == special; });
  }

  Output& out_;
  Escaping escaping_;
  std::string_view separator_;
};

template <class Writer>
void describe(Writer& row, const Registered& item) {
  const Parameter& parameter = *item.parameter;
  row.field("name", std::string_view(parameter.name)).field("type", name_of(parameter.type));
  if (parameter.default_value != 0) row.field("default", parameter.default_value);
  if (parameter.curve_controlled || item.status == Status::curve) row.field("curveControlled", true);
}

template <class Writer>
void describe(Writer& row, const MenuEntry& entry) {
  if (!entry.label.empty()) row.field("name", std::string_view(entry.label));
  row.field("machineName", std::string_view(entry.machine_name)).field("type", name_of(entry.type));
  if (entry.options) row.list("options", std::vector<std::string_view>(entry.options->begin(), entry.options->end()));
  if (!entry.defaults) return;
  const auto defaults = std::span(*entry.defaults).first(suffixes_of(entry.type).size());
  if (defaults.size() == 1) {
    row.field("default", defaults[0]);
  } else {
    row.list("default", defaults);
  }
}

template <class Items>
void write_yaml_list(std::string_view name, const Items& items, Escaping escaping, Output& out) {
  out << name << (items.empty() ? ": []\n" : ":\n");
  for (const auto& item : items) {
    YamlRow row(out, escaping);
    out << "  - {";
    describe(row, item);
    out << '}';
    out.end_line();
  }
}

}  // namespace

void write_description_json(const Analysis& analysis, Escaping escaping, Output& out) {
  JsonWriter json(out, escaping);
  const auto row = [&](const auto& item) { json.row([&] { describe(json, item); }); };
  json.document([&] {
    json.field("name", analysis.avatar.name);
    if (!analysis.exact()) json.field("exact", false);
    json.list("parameters", analysis.registry.all(), row).list("settings", analysis.avatar.menu, row);
  });
}

void write_description_yaml(const Analysis& analysis, Escaping escaping, Output& out) {
  out << "schemaVersion: 1\n";
  YamlRow(out, escaping).field("name", std::string_view(analysis.avatar.name));
  out << (analysis.exact() ? "\n" : "\nexact: false\n");
  write_yaml_list("parameters", analysis.registry.all(), escaping, out);
  write_yaml_list("settings", analysis.avatar.menu, escaping, out);
}

}  // namespace aaslint
