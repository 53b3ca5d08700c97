#include "formats/unity/model_meta.hpp"

#include "core/text/blanks.hpp"
#include "core/text/number.hpp"
#include "formats/unity/yaml/classes.hpp"

namespace aaslint::unity {

ModelRoot model_root_in(std::string_view meta) {
  constexpr std::string_view mark = ": //RootNode";
  ModelRoot root;
  for (std::size_t at = meta.find(mark); at != std::string_view::npos; at = meta.find(mark, at + 1)) {
    // `100000: //RootNode`, or once a later Unity has saved it, `1: 100000` and then `second: //RootNode`.
    std::string_view before = meta.substr(0, at);
    if (before.ends_with("second")) before = trimmed(before.substr(0, before.size() - 6));
    const FileId id = parse_number<FileId>(before.substr(before.find_last_of(' ') + 1)).value_or(0);
    if (id / classes::main_object_factor == classes::game_object) root.object = id;
    if (id / classes::main_object_factor == classes::transform) root.transform = id;
  }
  return root;
}

}  // namespace aaslint::unity
