#include "core/report/diff.hpp"

#include <tsl/robin_map.h>

#include <algorithm>

#include <fmt/format.h>
#include "core/text/name_map.hpp"
#include "core/text/wording.hpp"

namespace aaslint {
namespace {

using Entries = NameMap<const Snapshot::Entry*>;

/// The first of each name, as in the game.
Entries entries_of(const Snapshot& snapshot) {
  Entries entries;
  entries.reserve(snapshot.parameters.size());
  for (const Snapshot::Entry& entry : snapshot.parameters) entries.emplace(entry.name, &entry);
  return entries;
}

std::vector<std::string_view> only_in(const std::vector<std::string>& these, const std::vector<std::string>& others) {
  const NameSet<> known(others.begin(), others.end());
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
  } else if (kind(*old) != kind(now) || old->default_value != now.default_value) {
    const auto told = [&](const Snapshot::Entry& entry) {
      if (old->default_value == now.default_value) return kind(entry);
      return fmt::format("{}default {}", kind(*old) == kind(now) ? "" : kind(entry) + " with ", entry.default_value);
    };
    change.altered.push_back({now.name, told(*old), told(now)});
  }
  if (is(&now, Status::demoted) && !is(old, Status::demoted)) change.newly_demoted.emplace_back(now.name);
  if (is(&now, Status::synced) && is(old, Status::demoted)) change.newly_synced.emplace_back(now.name);
}

void compare_parameters(Difference& change) {
  if (change.before->parameters == change.after->parameters) return;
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
}

void compare_control(const Snapshot::Control& old, const Snapshot::Control& now, Difference& change) {
  const auto note = [&](std::string_view what, const std::string& before, const std::string& after) {
    if (before == after) return;
    change.altered_controls.push_back({now.name, fmt::format("{}{}", what, before), fmt::format("{}{}", what, after)});
  };
  note("label ", old.name, now.name);
  note("parameter ", old.machine_name, now.machine_name);
  note("", old.type, now.type);
  if (old.defaults.empty() || now.defaults.empty()) return;
  note("default ", fmt::format("{}", fmt::join(old.defaults, " ")), fmt::format("{}", fmt::join(now.defaults, " ")));
}

void compare_menus(Difference& change) {
  const std::vector<Snapshot::Control>& old = change.before->menu;
  const std::vector<Snapshot::Control>& now = change.after->menu;
  Pairing pairing(old.size(), now.size());
  const auto pair_by = [&](auto key) {
    pairing.round([&](std::size_t i) { return key(old[i]); }, [&](std::size_t i) { return key(now[i]); });
  };
  pair_by([](const Snapshot::Control& control) { return control.name + '\0' + control.machine_name; });
  pair_by([](const Snapshot::Control& control) { return control.machine_name; });
  pair_by([](const Snapshot::Control& control) { return control.name; });
  for (std::size_t i = 0; i < now.size(); ++i) {
    if (const auto partner = pairing.partner_of(i)) {
      compare_control(old[*partner], now[i], change);
    } else {
      change.added_controls.emplace_back(now[i].name);
    }
  }
  for (std::size_t i = 0; i < old.size(); ++i) {
    if (!pairing.is_taken(i)) change.removed_controls.emplace_back(old[i].name);
  }
}

struct Sighted {
  const Finding* finding = nullptr;
  const Occurrence* item = nullptr;
};

/// The hidden come last. They pair too, so that hiding a finding neither mends it nor makes it new.
std::vector<Sighted> occurrences_of(const Snapshot& side) {
  std::vector<Sighted> all;
  for (const Findings* findings : {&side.findings, &side.hidden}) {
    for (const Finding& finding : *findings) {
      for (const Occurrence& item : finding.occurrences) all.push_back({&finding, &item});
    }
  }
  return all;
}

/// `wanted` gets each occurrence's index in `occurrences_of`.
template <class Wanted>
Findings shown_findings_where(const Snapshot& side, Wanted wanted) {
  Findings chosen;
  std::size_t index = 0;
  for (const Finding& finding : side.findings) {
    std::vector<Occurrence> items;
    for (const Occurrence& item : finding.occurrences) {
      if (wanted(index++)) items.push_back(item);
    }
    if (!items.empty()) chosen.push_back(finding.with(std::move(items)));
  }
  return chosen;
}

/// Version 1 listed only some occurrences of a finding that has since moved, and one by one those now folded.
void allow_for_version_1(Difference& change) {
  std::erase_if(change.new_findings, [&](const Finding& fresh) {
    const auto moved = [](const Finding& finding) {
      return std::ranges::any_of(finding.occurrences, &Occurrence::formerly);
    };
    return !moved(fresh) && std::ranges::any_of(change.after->findings, [&](const Finding& whole) {
      return whole.rule == fresh.rule && moved(whole);
    });
  });
  tsl::robin_map<const Rule*, std::size_t> unpaired;
  for (const auto& [finding, item] : occurrences_of(*change.after)) {
    if (item->folds > 0) unpaired[finding->rule] += item->folds - 1;
  }
  for (Finding& finding : change.fixed_findings) {
    std::size_t& left = unpaired[finding.rule];
    std::erase_if(finding.occurrences, [&](const Occurrence& item) {
      if (!item.parameter.empty() || left == 0) return false;
      --left;
      return true;
    });
  }
  std::erase_if(change.fixed_findings, [](const Finding& finding) { return finding.occurrences.empty(); });
}

void compare_findings(Difference& change) {
  const std::vector<Sighted> old = occurrences_of(*change.before);
  const std::vector<Sighted> now = occurrences_of(*change.after);
  const bool has_subjects = change.before->has_subjects && change.after->has_subjects;
  Pairing pairing(old.size(), now.size());
  const auto pair_by = [&](auto key) {
    pairing.round([&](std::size_t i) { return key(old[i]); }, [&](std::size_t i) { return key(now[i]); });
  };
  const auto under = [&](const Rule* rule, const Occurrence& item) {
    return rule != nullptr ? occurrence_key(rule->name, item.parameter, has_subjects ? item.subject : "") : "";
  };
  pair_by([&](const Sighted& seen) { return key_of(under(seen.finding->rule, *seen.item), seen.item->message); });
  pair_by([&](const Sighted& seen) { return under(seen.finding->rule, *seen.item); });
  if (!change.before->has_subjects) {
    pairing.round([&](std::size_t i) { return under(old[i].finding->rule, *old[i].item); },
                  [&](std::size_t i) { return under(now[i].item->formerly, *now[i].item); });
  }
  change.new_findings = shown_findings_where(*change.after, [&](std::size_t i) {
    const auto partner = pairing.partner_of(i);
    return !partner || (has_subjects && now[i].item->bits > old[*partner].item->bits);
  });
  change.fixed_findings = shown_findings_where(*change.before, [&](std::size_t i) { return !pairing.is_taken(i); });
  if (!change.before->has_subjects) allow_for_version_1(change);
}

Difference compare_pair(const Snapshot* before, const Snapshot* after) {
  static const Snapshot nothing;
  Difference change{before != nullptr ? before : &nothing, after != nullptr ? after : &nothing};
  change.name = (after != nullptr ? change.after : change.before)->identity.name;
  change.newly_missing = only_in(change.after->missing, change.before->missing);
  change.no_longer_missing = only_in(change.before->missing, change.after->missing);
  compare_parameters(change);
  compare_menus(change);
  compare_findings(change);
  return change;
}

/// How much of each source is the folder that all of the side lies in.
std::size_t shared_folder_size(std::span<const Snapshot> side) {
  std::string_view shared = side.empty() ? std::string_view() : side.front().identity.source;
  for (const Snapshot& snapshot : side) {
    while (!snapshot.identity.source.starts_with(shared)) shared.remove_suffix(1);
  }
  return shared.rfind('/') + 1;
}

Pairing pair_avatars(std::span<const Snapshot> before, std::span<const Snapshot> after) {
  const std::size_t old_folder = shared_folder_size(before);
  const std::size_t new_folder = shared_folder_size(after);
  Pairing pairing(before.size(), after.size());
  using Side = const Identity&;
  // Copies of a project share ids, and a prefab shares its name with its instance in a scene. The file breaks the tie.
  for (const auto known_by : {&Identity::id, &Identity::name}) {
    const auto pair_by = [&](auto tie_break) {
      const auto key = [&](Side side, std::size_t folder) { return key_of(side.*known_by, tie_break(side, folder)); };
      pairing.round([&](std::size_t i) { return key(before[i].identity, old_folder); },
                    [&](std::size_t i) { return key(after[i].identity, new_folder); });
    };
    pair_by([](Side side, std::size_t /*folder*/) { return side.source; });
    pair_by([](Side side, std::size_t folder) { return side.source.substr(folder); });
    pair_by([](Side side, std::size_t /*folder*/) { return base_name(side.source); });
    pair_by([](Side side, std::size_t /*folder*/) { return side.name; });
    pair_by([](Side /*side*/, std::size_t /*folder*/) { return ""; });
  }
  return pairing;
}

}  // namespace

std::vector<Difference> compare(std::span<const Snapshot> before, std::span<const Snapshot> after) {
  if (before.size() == 1 && after.size() == 1) return {compare_pair(before.data(), after.data())};
  const Pairing pairing = pair_avatars(before, after);
  std::vector<Difference> changes;
  for (std::size_t i = 0; i < after.size(); ++i) {
    const auto partner = pairing.partner_of(i);
    changes.push_back(compare_pair(partner ? &before[*partner] : nullptr, &after[i]));
  }
  for (std::size_t i = 0; i < before.size(); ++i) {
    if (!pairing.is_taken(i)) changes.push_back(compare_pair(&before[i], nullptr));
  }
  return changes;
}

}  // namespace aaslint
