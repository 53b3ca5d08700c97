#include "core/report/diff.hpp"

#include <tsl/robin_map.h>
#include <tsl/robin_set.h>

#include <algorithm>
#include <map>

#include "core/text/wording.hpp"

namespace aaslint {
namespace {

using Entries = tsl::robin_map<std::string_view, const Snapshot::Entry*>;

/// The first of each name, as in the game.
Entries entries_of(const Snapshot& snapshot) {
  Entries entries;
  entries.reserve(snapshot.parameters.size());
  for (const Snapshot::Entry& entry : snapshot.parameters) entries.emplace(entry.name, &entry);
  return entries;
}

std::vector<std::string_view> only_in(const std::vector<std::string>& these, const std::vector<std::string>& others) {
  const tsl::robin_set<std::string_view> known(others.begin(), others.end());
  std::vector<std::string_view> names;
  std::ranges::copy_if(these, std::back_inserter(names), [&](std::string_view name) { return !known.contains(name); });
  return names;
}

void compare_entry(const Snapshot::Entry* old, const Snapshot::Entry& now, Difference& change) {
  const auto is = [](const Snapshot::Entry* entry, Status status) {
    return entry != nullptr && entry->status == name_of(status);
  };
  const auto kind = [&](const Snapshot::Entry& entry) {
    return is(&entry, Status::synced) || is(&entry, Status::demoted) ? entry.type : entry.status + ' ' + entry.type;
  };
  if (old == nullptr) {
    change.added.emplace_back(now.name);
  } else if (kind(*old) != kind(now)) {
    change.altered.push_back({now.name, kind(*old), kind(now)});
  }
  if (is(&now, Status::demoted) && !is(old, Status::demoted)) change.newly_demoted.emplace_back(now.name);
  if (is(&now, Status::synced) && is(old, Status::demoted)) change.newly_synced.emplace_back(now.name);
}

Difference compare_pair(const Snapshot* before, const Snapshot* after) {
  static const Snapshot nothing;
  Difference change{before != nullptr ? before : &nothing, after != nullptr ? after : &nothing};
  change.name = (after != nullptr ? change.after : change.before)->name;
  change.newly_missing = only_in(change.after->missing, change.before->missing);
  change.no_longer_missing = only_in(change.before->missing, change.after->missing);
  if (change.before->parameters == change.after->parameters) return change;
  const Entries old_entries = entries_of(*change.before);
  const Entries new_entries = entries_of(*change.after);
  for (const Snapshot::Entry& entry : change.after->parameters) {
    if (new_entries.at(entry.name) != &entry) continue;
    const auto old = old_entries.find(entry.name);
    compare_entry(old == old_entries.end() ? nullptr : old->second, entry, change);
  }
  for (const Snapshot::Entry& entry : change.before->parameters) {
    if (old_entries.at(entry.name) == &entry && !new_entries.contains(entry.name))
      change.removed.emplace_back(entry.name);
  }
  return change;
}

}  // namespace

Snapshot snapshot_of(const Analysis& analysis) {
  const Registry& registry = analysis.registry;
  Snapshot snapshot{analysis.avatar.name, std::string(analysis.avatar.where.path()), registry.budget().used,
                    registry.budget().requested, analysis.exact()};
  snapshot.parameters.reserve(registry.all().size());
  for (const Registered& item : registry.all()) {
    snapshot.parameters.push_back({item.name(), std::string(name_of(item.type())), std::string(name_of(item.status))});
  }
  for (const std::string_view name : registry.missing()) snapshot.missing.emplace_back(name);
  return snapshot;
}

std::vector<Difference> compare(std::span<const Snapshot> before, std::span<const Snapshot> after) {
  if (before.size() == 1 && after.size() == 1) return {compare_pair(before.data(), after.data())};
  std::vector<const Snapshot*> partners(after.size());
  std::vector<bool> taken(before.size());
  const auto pair_by = [&](auto place_of) {
    std::multimap<std::pair<std::string_view, std::string_view>, std::size_t> waiting;
    for (std::size_t i = 0; i < before.size(); ++i) {
      if (!taken[i]) waiting.emplace(std::pair(std::string_view(before[i].name), place_of(before[i])), i);
    }
    for (std::size_t i = 0; i < after.size(); ++i) {
      const std::pair key(std::string_view(after[i].name), place_of(after[i]));
      const auto match = waiting.lower_bound(key);
      if (partners[i] != nullptr || match == waiting.end() || match->first != key) continue;
      partners[i] = &before[match->second];
      taken[match->second] = true;
      waiting.erase(match);
    }
  };
  // A prefab and its instance in a scene share a name, so the file breaks the tie first.
  pair_by([](const Snapshot& side) { return std::string_view(side.source); });
  pair_by([](const Snapshot& side) { return base_name(side.source); });
  pair_by([](const Snapshot& /*side*/) { return std::string_view(); });

  std::vector<Difference> changes;
  for (std::size_t i = 0; i < after.size(); ++i) changes.push_back(compare_pair(partners[i], &after[i]));
  for (std::size_t i = 0; i < before.size(); ++i) {
    if (!taken[i]) changes.push_back(compare_pair(&before[i], nullptr));
  }
  return changes;
}

}  // namespace aaslint
