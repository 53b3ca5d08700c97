#include "formats/system/memory_storage.hpp"

#include <utility>

#include "core/model/limits.hpp"
#include "core/text/spelling.hpp"
#include "core/text/wording.hpp"
#include "formats/system/failures.hpp"
#include "formats/system/paths.hpp"

namespace aaslint {
namespace {

class PendingFile final : public os::TextSink {
 public:
  PendingFile(Storage& storage, std::string path) : storage_(storage), path_(std::move(path)) {}
  void commit() override { storage_.write(path_, text); }

 private:
  Storage& storage_;
  std::string path_;
};

}  // namespace

const MemoryStorage::Node* MemoryStorage::find(const std::string& path) const {
  if (!names_.contains(lowercase(base_name(path)))) return nullptr;
  const auto found = nodes_.find(real_path(path));
  return found == nodes_.end() ? nullptr : &found->second;
}

void MemoryStorage::set(const std::string& path, Node node) {
  const std::string real = real_path(path);
  names_.insert({lowercase(base_name(path)), lowercase(base_name(real))});
  nodes_[real] = std::move(node);
}

void MemoryStorage::expect_parent(const std::string& path) const {
  if (kind_of(paths::parent(path)) != os::Kind::folder) throw os::cannot_change("its folder does not exist");
}

void MemoryStorage::put(const std::string& path, std::string bytes) {
  for (std::string step = paths::parent(path); kind_of(step) != os::Kind::folder; step = paths::parent(step))
    set(step, {os::Kind::folder});
  set(path, {os::Kind::file, std::move(bytes)});
}

os::Kind MemoryStorage::kind_of(const std::string& path) const {
  if (const Node* node = find(path)) return node->kind;
  return below_ != nullptr ? below_->kind_of(path) : os::Kind::absent;
}

bool MemoryStorage::is_link(const std::string& path) const { return below_ != nullptr && below_->is_link(path); }

std::vector<os::Entry> MemoryStorage::list(const std::string& folder) const {
  std::vector<os::Entry> entries;
  const Node* own = find(folder);
  if (own == nullptr && below_ != nullptr) {
    entries = below_->list(folder);
  } else if (own == nullptr || own->kind != os::Kind::folder) {
    throw os::no_such_path();
  }
  const std::string prefix = paths::join(real_path(folder), "");
  std::set<std::string_view> covered;
  std::vector<os::Entry> added;
  for (auto node = nodes_.upper_bound(prefix); node != nodes_.end() && node->first.starts_with(prefix); ++node) {
    const std::string_view name = std::string_view(node->first).substr(prefix.size());
    if (name.find('/') != std::string_view::npos) continue;
    covered.insert(name);
    if (node->second.kind != os::Kind::absent) added.push_back({std::string(name), node->second.kind});
  }
  std::erase_if(entries, [&](const os::Entry& entry) { return covered.contains(entry.name); });
  entries.insert(entries.end(), added.begin(), added.end());
  return entries;
}

std::unique_ptr<ByteSource> MemoryStorage::open(const std::string& path) const {
  const Node* node = find(path);
  if (node == nullptr && below_ != nullptr) return below_->open(path);
  if (node == nullptr || node->kind != os::Kind::file) throw os::no_such_path();
  return std::make_unique<MemorySource>(node->bytes);
}

std::string MemoryStorage::real_path(const std::string& path) const {
  const std::string parent = paths::parent(path);
  if (below_ == nullptr || parent == path) return path;
  if (below_->kind_of(path) != os::Kind::absent) return below_->real_path(path);
  return paths::join(real_path(parent), base_name(path));
}

bool MemoryStorage::same_file(const std::string& one, const std::string& other) const {
  if (below_ != nullptr && find(one) == nullptr && find(other) == nullptr) return below_->same_file(one, other);
  return kind_of(one) != os::Kind::absent && real_path(one) == real_path(other);
}

bool MemoryStorage::is_read_only(const std::string& path) const {
  return below_ != nullptr && below_->is_read_only(path);
}

std::unique_ptr<os::Sink> MemoryStorage::create(const std::string& path) {
  return std::make_unique<PendingFile>(*this, path);
}

void MemoryStorage::write(const std::string& path, std::string_view bytes) {
  expect_parent(path);
  set(path, {os::Kind::file, std::string(bytes)});
}

void MemoryStorage::rename(const std::string& from, const std::string& to) {
  expect_parent(to);
  set(to, {os::Kind::file, read_all(*MemoryStorage::open(from), limits::asset_bytes)});
  set(from, {});
}

void MemoryStorage::remove(const std::string& path) {
  const os::Kind kind = kind_of(path);
  if (kind == os::Kind::absent) throw os::no_such_path();
  if (kind == os::Kind::folder && !list(path).empty()) throw os::cannot_change("the folder is not empty");
  set(path, {});
}

void MemoryStorage::make_folder(const std::string& path) {
  expect_parent(path);
  if (kind_of(path) != os::Kind::absent) throw os::cannot_change("it exists already");
  set(path, {os::Kind::folder});
}

Storage::Lock MemoryStorage::lock(const std::string& path) {
  expect_parent(path);
  if (!locks_[path].expired()) return nullptr;
  if (kind_of(path) == os::Kind::absent) set(path, {os::Kind::file});
  Lock held = std::make_shared<const bool>();
  locks_[path] = held;
  return held;
}

}  // namespace aaslint
