#include "formats/stored/baseline.hpp"

#include <tuple>

#include <utility>
#include "formats/data/json_writer.hpp"
#include "formats/system/paths.hpp"

namespace aaslint {
namespace {

Identity identity_from(const std::string& folder, const AvatarReport& report) {
  Identity identity = identity_of(report.avatar());
  if (identity.source != "-") identity.source = paths::relative(os::full_path(identity.source), folder);
  return identity;
}

/// Version 1 has an entry for each of the things that the occurrence folds.
bool take_one_by_one(const Rule& rule, const Occurrence& item, std::multimap<std::string, int>& left) {
  const std::string key = occurrence_key(rule.name, item.parameter, item.label);
  std::size_t taken = 0;
  for (auto entry = left.find(key); taken < item.folds && entry != left.end(); entry = left.find(key), ++taken)
    left.erase(entry);
  return taken == item.folds;
}

/// Leaves the entries that have no occurrence at all.
void hide_accepted(AvatarReport& avatar, std::multimap<std::string, int>& left) {
  const auto take = [&](const Rule& rule, const Occurrence& item, int bits) {
    const auto entry = left.find(occurrence_key(rule.name, item.parameter, item.subject));
    if (entry == left.end()) return item.folds > 0 && take_one_by_one(rule, item, left);
    if (bits > entry->second) return false;
    left.erase(entry);
    return true;
  };
  const Findings ignored = avatar.hidden;
  avatar.hide([&](const Rule& rule, const Occurrence& item) { return take(rule, item, item.bits); });
  for (const Findings* findings : {&std::as_const(avatar.findings), &ignored}) {
    for (const Finding& finding : *findings) {
      for (const Occurrence& item : finding.occurrences) take(*finding.rule, item, 0);
    }
  }
}

}  // namespace

Baseline::Baseline(const Value& root, std::string folder) : folder_(std::move(folder)) {
  if (root.kind != Value::Kind::map || root.find("accepted") == nullptr)
    root.fail("This file is not a baseline.", "Make one with `--write-baseline`.");
  root.expect_version_1();
  std::map<std::tuple<std::string, std::string, std::string>, std::size_t> places;
  for (const Value& entry : root.at("accepted").items()) {
    entry.expect_keys({"source", "avatar", "id", "rule", "parameter", "subject", "bits"});
    const Identity avatar{entry.text_or_empty("id"), entry.at("source").text(), entry.at("avatar").text()};
    const auto [place, is_new] = places.emplace(std::tuple(avatar.id, avatar.source, avatar.name), accepted_.size());
    if (is_new) accepted_.push_back({avatar});
    accepted_[place->second].bits.emplace(
        occurrence_key(entry.at("rule").text(), entry.text_or_empty("parameter"), entry.text_or_empty("subject")),
        entry.find("bits") != nullptr ? entry.at("bits").count() : 0);
  }
}

std::size_t Baseline::apply(std::span<AvatarReport* const> avatars,
                            const std::function<bool(const std::string&)>& was_left_out) const {
  std::vector<Identity> checked;
  for (const AvatarReport* avatar : avatars) checked.push_back(identity_from(folder_, *avatar));
  const auto is_elsewhere = [&](std::size_t i) {
    const std::string& source = accepted_[i].avatar.source;
    return source == "-" || was_left_out(paths::is_absolute(source) ? source : paths::join(folder_, source));
  };
  Pairing pairing(accepted_.size(), checked.size());
  const auto pair_by = [&](auto key, bool has_moved) {
    // An avatar whose old file is still there has not moved: one with its id is in a copy of the project.
    pairing.round([&](std::size_t i) { return has_moved && is_elsewhere(i) ? "" : key(accepted_[i].avatar); },
                  [&](std::size_t i) { return key(checked[i]); });
  };
  pair_by([](const Identity& avatar) { return key_of(avatar.id, avatar.source); }, false);
  pair_by([](const Identity& avatar) { return key_of(avatar.source, avatar.name); }, false);
  pair_by([](const Identity& avatar) { return key_of(avatar.id, avatar.name); }, true);
  pair_by([](const Identity& avatar) { return avatar.id; }, true);

  // Entries without an id serve all the avatars of one name in a file, as a scene can hold.
  std::map<std::string, std::size_t> namesakes;
  for (std::size_t i = 0; i < accepted_.size(); ++i) {
    const Identity& avatar = accepted_[i].avatar;
    if (avatar.id.empty()) namesakes.emplace(key_of(avatar.source, avatar.name), i);
  }
  std::vector<Accepted> left = accepted_;
  std::vector<bool> in_doubt(left.size());
  for (std::size_t i = 0; i < checked.size(); ++i) {
    const auto namesake = namesakes.find(key_of(checked[i].source, checked[i].name));
    const auto partner =
        namesake != namesakes.end() ? pairing.partner_of(i).value_or(namesake->second) : pairing.partner_of(i);
    if (!partner) continue;
    hide_accepted(*avatars[i], left[*partner].bits);
    if (!avatars[i]->avatar().fully_read()) in_doubt[*partner] = true;
  }
  std::size_t stale = 0;
  for (std::size_t i = 0; i < left.size(); ++i) {
    if (pairing.is_taken(i) ? !in_doubt[i] : !is_elsewhere(i)) stale += left[i].bits.size();
  }
  return stale;
}

std::size_t write_baseline(const Report& report, const std::string& folder, Output& out) {
  std::size_t count = 0;
  JsonWriter json(out);
  const auto write_entries = [&](const AvatarReport& avatar) {
    const Identity identity = identity_from(folder, avatar);
    count += leaders(avatar.findings).size();
    for (const Finding& finding : avatar.findings) {
      for (const Occurrence& item : finding.occurrences) {
        json.row([&] {
          json.field("source", identity.source).field("avatar", identity.name).field_if_any("id", identity.id);
          json.field("rule", finding.rule->name);
          json.field_if_any("parameter", item.parameter).field_if_any("subject", item.subject);
          if (item.bits > 0) json.field("bits", item.bits);
        });
      }
    }
  };
  json.document([&] { json.list("accepted", report.avatars, write_entries); });
  return count;
}

}  // namespace aaslint
