#include "formats/damage.hpp"

#include <fmt/format.h>

#include "core/model/limits.hpp"

namespace aaslint {
namespace {

constexpr const char* restore = "Restore it from version control, a backup or its package, or save it again in Unity.";

}  // namespace

InputError cut_short(std::string_view sign, int line) {
  return {fmt::format("This file is cut short: {}.", sign), restore, {{}, line}};
}

InputError damaged(std::string_view sign, int line) {
  return {fmt::format("This file is damaged: {}.", sign), restore, {{}, line}};
}

InputError merge_conflict(int line) {
  return {"This file is in a merge conflict.",
          "Finish the merge: keep one side, and remove the <<<<<<<, ======= and >>>>>>> lines.",
          {{}, line}};
}

InputError too_deep(int line) {
  return {fmt::format("This file nests deeper than the limit of {} levels.", limits::nesting),
          "Flatten the structure.",
          {{}, line}};
}

InputError list_too_long(int line) {
  return {fmt::format("This file has a menu or list longer than the limit of {} entries.", limits::list_items),
          "Shorten the list, or restore the file if it is damaged.",
          {{}, line}};
}

std::optional<InputError> lfs_pointer(std::string_view start) {
  if (!start.starts_with("version https://git-lfs.")) return std::nullopt;
  return InputError("This file is a Git LFS pointer, not the asset itself.", "Run `git lfs pull` in the repository.");
}

bool is_foreign(std::string_view start) {
  if (start.size() < 8 || lfs_pointer(start) || start.starts_with("<<<<<<< ")) return false;
  // Unity's binary form has its version, such as 2022.3.58f1, after a short header that starts with zeros.
  const std::size_t dot = start.find('.');
  return !(start.front() == '\0' && dot < 64 && start[dot - 1] >= '0' && start[dot - 1] <= '9');
}

InputError not_unity_text(std::string_view start) {
  if (start.find_first_not_of(" \r\n") == std::string_view::npos) return {"This file is empty.", restore};
  if (auto pointer = lfs_pointer(start)) return std::move(*pointer);
  if (start.starts_with("<<<<<<< ")) return merge_conflict(1);
  if (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF")) {
    return {"This file is in UTF-16, which Unity does not write.", "Save it as UTF-8, or restore it."};
  }
  if (start.find_first_not_of('\0') == std::string_view::npos) return damaged("it starts with nothing but zero bytes");
  if (start.find('\0') != std::string_view::npos) {
    return {"This file is saved in binary form.",
            "In Unity, open Edit > Project Settings > Editor, and set Asset Serialization to \"Force Text\"."};
  }
  if (std::string_view("%YAML").starts_with(start)) return cut_short("it ends in its first line", 1);
  return {"This file is not a Unity asset: it does not start with %YAML.", restore, {{}, 1}};
}

}  // namespace aaslint
