#include "formats/system/disk.hpp"

#include <algorithm>

#include "formats/system/paths.hpp"

namespace aaslint {

const os::Entry* Listing::find(std::string_view name) const {
  const auto found =
      std::ranges::lower_bound(entries, name, {}, [](const os::Entry& entry) { return std::string_view(entry.name); });
  return found != entries.end() && found->name == name ? &*found : nullptr;
}

os::Kind Listing::kind_of(std::string_view name) const {
  const os::Entry* entry = find(name);
  return entry != nullptr ? entry->kind : os::Kind::absent;
}

FileRef Disk::shown(std::string_view full_path, std::string guid) const {
  std::string path = show_full_paths_ ? std::string(full_path) : paths::relative(full_path, working_directory_);
  return std::make_shared<const File>(File{std::move(path), std::string(full_path), std::move(guid)});
}

const Listing* Disk::listing_if_made(const std::string& folder) {
  const Listing* known = earlier_listing_ ? earlier_listing_(folder) : nullptr;
  return known != nullptr ? known : listings_.peek(folder);
}

const Listing& Disk::list(const std::string& folder) {
  if (const Listing* known = listing_if_made(folder)) return *known;
  return listings_.get(folder, [&] {
    Listing listing{folder};
    try {
      listing.entries = storage_.list(folder);
      std::ranges::sort(listing.entries, {}, &os::Entry::name);
    } catch (const InputError& error) {
      listing.problem = error.in(shown(folder));
    }
    return listing;
  });
}

os::Kind Disk::kind_of(const std::string& folder, std::string_view name) {
  const Listing* listing = listing_if_made(folder);
  return listing != nullptr && !listing->problem ? listing->kind_of(name) : storage_.kind_of(paths::join(folder, name));
}

bool Disk::has_entry(const std::string& folder, std::string_view name) {
  const Listing* listing = listing_if_made(folder);
  if (listing != nullptr && !listing->problem) return listing->find(name) != nullptr;
  const std::string path = paths::join(folder, name);
  return storage_.kind_of(path) != os::Kind::absent || storage_.is_link(path);
}

std::unique_ptr<ByteSource> Disk::open(const std::string& path) {
  {
    const std::scoped_lock guard(opened_lock_);
    opened_.push_back(path);
    if (const auto kept = put_back_.find(path); kept != put_back_.end())
      return std::make_unique<MemorySource>(kept->second);
  }
  return path == "-" ? os::standard_input() : storage_.open(path);
}

void Disk::put_back(const std::string& path, const std::string& text) {
  const std::scoped_lock guard(opened_lock_);
  put_back_.emplace(path, text);
}

bool Disk::has_read(const std::string& path) const {
  return storage_.kind_of(path) == os::Kind::file && std::ranges::any_of(opened_, [&](const std::string& input) {
           return input == "-" ? os::is_standard_input(path) : storage_.same_file(input, path);
         });
}

}  // namespace aaslint
