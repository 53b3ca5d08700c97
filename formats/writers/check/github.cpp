#include "core/report/finding_rows.hpp"
#include "core/text/unicode.hpp"
#include "formats/writers/check/writers.hpp"

namespace aaslint {
namespace {

/// A property ends at a comma or colon, so it has to escape those too.
void write_annotation_text(Output& out, std::string_view text, bool is_property) {
  while (!text.empty()) {
    const std::size_t plain = is_property ? plain_prefix(text, '%', ':', ',') : plain_prefix(text, '%', '%', '%');
    out << text.substr(0, plain);
    text.remove_prefix(plain);
    if (text.empty()) break;
    const Character character = take_character(text);
    if (character.code == '%' || character.code == ':' || character.code == ',' || character.code == '\n' ||
        character.code == '\r') {
      out.print("%{:02X}", static_cast<unsigned>(character.code));
    } else {
      out << printable(character.bytes);
    }
  }
}

}  // namespace

void write_github(const Report& report, Output& out) {
  constexpr std::size_t most_rows = 30;
  for_each_finding(report, [&](const AvatarReport* avatar, const Finding& finding) {
    const Location& where = place_of(avatar, finding.occurrences.front());
    out << "::" << (finding.level == Level::note ? "notice" : name_of(finding.level)) << " file=";
    write_annotation_text(out, where.path(), true);
    if (where.line > 0) out.print(",line={}", where.line);
    out << ",title=aaslint " << finding.rule->name << "::";
    write_annotation_text(out, standalone_message(avatar != nullptr ? avatar->avatar().name : "", finding, most_rows),
                          false);
    out.end_line();
  });
}

}  // namespace aaslint
