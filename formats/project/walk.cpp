#include "formats/project/walk.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <unordered_set>

#include "core/text/spelling.hpp"
#include "formats/system/parallel.hpp"
#include "formats/system/paths.hpp"

namespace aaslint {
namespace {

struct Folder {
  std::string path;
  std::string real;
};

class FolderWalk {
 public:
  FolderWalk(Disk& disk, const Descend& descend) : disk_(disk), descend_(descend) {}

  std::vector<const Listing*> run(const std::vector<std::string>& tops) {
    std::vector<Folder> starts;
    starts.reserve(tops.size());
    for (const std::string& top : tops) starts.push_back({top, disk_.storage().real_path(top)});
    for (std::vector<Folder> level = starts; !level.empty() || !links_.empty();) {
      // Links come last, so that a folder goes by its own name where it has one.
      if (level.empty()) level = follow_links(starts);
      std::erase_if(level, [&](const Folder& folder) { return !seen_.insert(folder.real).second; });
      level = list_level(level);
    }
    std::ranges::sort(listings_, {}, &Listing::path);
    return std::move(listings_);
  }

 private:
  std::vector<Folder> follow_links(const std::vector<Folder>& starts) {
    std::vector<Folder> targets;
    for (std::string& link : std::exchange(links_, {})) {
      std::string real = disk_.storage().real_path(link);
      const bool leads_up =
          std::ranges::any_of(starts, [&](const Folder& start) { return paths::is_within(start.real, real); });
      if (!leads_up) targets.push_back({std::move(link), std::move(real)});
    }
    return targets;
  }

  std::vector<Folder> list_level(const std::vector<Folder>& level) {
    const std::size_t first = listings_.size();
    for (const Folder& folder : level) listings_.push_back(disk_.listing_if_made(folder.path));
    // Starting a thread takes as long as listing several folders.
    constexpr unsigned folders_per_thread = 4;
    const auto unlisted = static_cast<unsigned>(std::ranges::count(std::span(listings_).subspan(first), nullptr));
    parallel_for(level.size(), std::min(disk_.jobs(), unlisted / folders_per_thread), [&](std::size_t i) {
      if (listings_[first + i] == nullptr) listings_[first + i] = &disk_.list(level[i].path);
    });
    std::vector<Folder> below;
    for (std::size_t i = 0; i < level.size(); ++i) {
      const Listing& listing = *listings_[first + i];
      for (const os::Entry& entry : listing.entries) {
        if (entry.kind != os::Kind::folder || unity_ignores(entry.name) || !descend_(listing, entry.name)) continue;
        std::string path = paths::join(listing.path, entry.name);
        if (entry.link) {
          links_.push_back(std::move(path));
        } else {
          below.push_back({std::move(path), paths::join(level[i].real, entry.name)});
        }
      }
    }
    return below;
  }

  Disk& disk_;
  const Descend& descend_;
  std::vector<const Listing*> listings_;
  std::vector<std::string> links_;
  std::unordered_set<std::string> seen_;
};

}  // namespace

bool unity_ignores(std::string_view name) {
  return name.starts_with('.') || name.ends_with('~') || (name.size() == 3 && lowercase(name) == "cvs");
}

bool is_generated(const Listing& parent, std::string_view name) {
  if (name != "Library" && name != "Temp" && name != "Logs" && name != "obj" && name != "UserSettings") return false;
  return parent.kind_of("ProjectSettings") == os::Kind::folder ||
         (parent.kind_of("Assets") == os::Kind::folder && parent.kind_of("Assets.meta") == os::Kind::absent &&
          parent.kind_of(std::string(name) + ".meta") == os::Kind::absent);
}

bool lies_in_sdk(std::string_view path) {
  static constexpr auto folders = std::to_array<std::string_view>(
      {"/ABI.CCK/", "/CVR.CCK/", "/VRCSDK/", "/com.vrchat.avatars/", "/com.vrchat.base/", "/com.vrchat.worlds/"});
  const std::string framed = '/' + std::string(path) + '/';
  return std::ranges::any_of(folders,
                             [&](std::string_view folder) { return framed.find(folder) != std::string::npos; });
}

std::vector<const Listing*> walk(Disk& disk, const std::vector<std::string>& tops, const Descend& descend) {
  return FolderWalk(disk, descend).run(tops);
}

}  // namespace aaslint
