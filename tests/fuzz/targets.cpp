#include "tests/fuzz/targets.hpp"

#include <algorithm>
#include <deque>

#include "core/advice/plan.hpp"
#include "core/build/passes.hpp"
#include "core/report/simulate.hpp"
#include "formats/data/parse.hpp"
#include "formats/description/reader.hpp"
#include "formats/package/tar.hpp"
#include "formats/unity/animation/stock.hpp"
#include "formats/unity/avatar_reader.hpp"
#include "formats/writers/check/writers.hpp"
#include "tests/support.hpp"

namespace aaslint::fuzz {
namespace {

class Files final : public unity::AssetStore {
 public:
  void add(std::string_view text) {
    MemorySource source(text);
    files.push_back(unity::read_asset(source));
    files.back()->set_name(file_shown_as("file.prefab"));
    resolved_.push_back({files.back().get()});
  }
  const unity::Resolved& resolve(const unity::Guid& guid) override {
    return guid != unity::stock_controller.guid && guid.low % 16 < files.size() ? resolved_[guid.low % 16] : absent_;
  }
  std::string where_it_looked() override { return "the input"; }

  std::vector<std::unique_ptr<unity::AssetFile>> files;

 private:
  std::deque<unity::Resolved> resolved_;
  unity::Resolved absent_;
};

/// Whatever was read goes on through the rules and two writers.
bool analyse(std::vector<Avatar> avatars) {
  Report report;
  for (Avatar& avatar : avatars) {
    build::run_passes(avatar, {});
    const AvatarReport& checked = report.avatars.emplace_back(check(std::move(avatar), {}));
    Families families;
    make_plan(*checked.analysis, families);
    simulate(*checked.analysis, {});
  }
  testing_support::TextSink sink;
  Output out(sink);
  write_text(report, out);
  write_json(report, out);
  return report.fully_read();
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(text.size(), line.size() + 1));
  return line;
}

}  // namespace

bool unity_text(std::string_view bytes) {
  Files store;
  do {
    const std::string_view one = bytes.substr(0, bytes.find("%YAML", 1));
    store.add(one);
    bytes.remove_prefix(one.size());
  } while (!bytes.empty() && store.files.size() < 8);
  unity::AvatarReader reader(store);
  bool accepted = true;
  for (const auto& file : store.files) {
    Loaded loaded = reader.avatars_in(*file, true);
    if (file->animation.main_controller != 0) loaded.avatars.push_back(reader.controller(*file));
    accepted = analyse(std::move(loaded.avatars)) && loaded.problems.empty() && accepted;
  }
  return accepted;
}

bool property_paths(std::string_view bytes) {
  unity::Field fields;
  unity::Field::parse(fields, "content@ types# avatarSettings{settings{name options?{name}}}", "Toggle{name more@}");
  unity::Property avatar{.field = &fields};
  std::vector<unity::Modification> changes;
  while (!bytes.empty()) {
    const std::string_view line = take_line(bytes);
    const std::string_view path = line.substr(0, line.find('='));
    changes.push_back({0, std::string(path), std::string(line.substr(std::min(line.size(), path.size() + 1)))});
  }
  try {
    unity::modify(avatar, changes, nullptr);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

bool tar(std::string_view bytes) {
  try {
    MemorySource source(bytes);
    TarReader reader(source);
    for (bool skip = false; reader.next(); skip = !skip) {
      if (!skip) read_all(reader, std::uint64_t{1} << 20U);
    }
    return true;
  } catch (const InputError&) {
    return false;
  }
}

bool description(std::string_view bytes) {
  try {
    return analyse({read_description(parse_data(std::string(bytes), "-"), file_shown_as("-"))});
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace aaslint::fuzz
