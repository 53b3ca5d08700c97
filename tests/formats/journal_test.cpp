#include "formats/stored/journal.hpp"

#include <gmock/gmock.h>

#include <filesystem>
#include <map>

#include "formats/system/failures.hpp"
#include "formats/system/memory_storage.hpp"
#include "tests/support.hpp"

namespace aaslint {
namespace {

using testing::HasSubstr;
using Files = std::map<std::string, std::string>;

/// Nothing catches it, as nothing runs after a kill.
struct Killed {};

enum class Fault : std::uint8_t { once, from_then_on, full_disk, kill_before, kill_after };

/// Has a fault at its `countdown`th change.
class FaultyStorage final : public MemoryStorage {
 public:
  void write(const std::string& path, std::string_view bytes) override {
    if (countdown == 1) MemoryStorage::write(path, bytes.substr(0, bytes.size() / 2));
    change([&] { MemoryStorage::write(path, bytes); }, true);
  }
  void rename(const std::string& from, const std::string& to) override {
    change([&] { MemoryStorage::rename(from, to); }, false);
  }
  void remove(const std::string& path) override {
    change([&] { MemoryStorage::remove(path); }, false);
  }
  void make_folder(const std::string& path) override {
    change([&] { MemoryStorage::make_folder(path); }, true);
  }
  [[nodiscard]] bool is_read_only(const std::string& path) const override { return path == read_only; }

  void arm(Fault kind, int at) {
    fault = kind;
    countdown = at;
    struck = false;
  }

  Fault fault = Fault::once;
  int countdown = 0;
  bool struck = false;
  std::string read_only;
  std::function<void()> meanwhile;

 private:
  void change(const std::function<void()>& act, bool needs_room) {
    if (meanwhile) meanwhile();
    const bool now = --countdown == 0;
    struck = struck || now;
    if (now && fault == Fault::kill_after) act();
    if (now && (fault == Fault::kill_before || fault == Fault::kill_after)) throw Killed();
    if (now || (struck && (fault == Fault::from_then_on || (fault == Fault::full_disk && needs_room))))
      throw os::cannot_change("no room");
    act();
  }
};

const Files original{{"/P/Assets", "/"}, {"/P/Assets/A.controller", "old a\r\n"}, {"/P/Assets/狐 é.prefab", "old b"}};
const std::vector<FileChange> changes{{"/P/Assets/A.controller", "old a\r\n", "new a"},
                                      {"/P/Assets/狐 é.prefab", "old b", "new b"},
                                      {"/P/Assets/New/Deep/C.anim", std::nullopt, "c"}};
const Files fixed{{"/P/Assets", "/"},     {"/P/Assets/A.controller", "new a"}, {"/P/Assets/狐 é.prefab", "new b"},
                  {"/P/Assets/New", "/"}, {"/P/Assets/New/Deep", "/"},         {"/P/Assets/New/Deep/C.anim", "c"}};

struct Bench {
  Bench() {
    for (const auto& [path, bytes] : original) {
      if (bytes != "/") storage.put(path, bytes);
    }
  }

  [[nodiscard]] Files files(const std::string& folder = "/P") const {
    Files found;
    for (const os::Entry& entry : storage.list(folder)) {
      const std::string path = folder + '/' + entry.name;
      if (entry.name == ".aaslint") continue;
      found[path] = entry.kind == os::Kind::folder ? "/" : read_all(*storage.open(path), 999);
      if (entry.kind == os::Kind::folder) found.merge(files(path));
    }
    return found;
  }

  FaultyStorage storage;
  Disk disk{storage, 1, true};
  Journal journal{disk, "/P"};
};

std::string refusal(const std::function<void()>& work) {
  try {
    work();
  } catch (const InputError& error) {
    return error.problem().where.text() + ": " + error.problem().cause + ' ' + error.problem().cure;
  } catch (const Killed&) {
    return "killed";
  }
  return "";
}

/// Whatever happened, the files are in one state or the other, or else the next run is told.
void expect_honest(Bench& bench, const std::string& said, const Files& start, const Files& goal) {
  bench.storage.arm(Fault::once, 0);
  if (bench.journal.interruption()) {
    EXPECT_NE(said, "");
  } else if (said == "killed") {
    EXPECT_THAT(bench.files(), testing::AnyOf(start, goal));
  } else {
    EXPECT_EQ(bench.files(), said.empty() ? goal : start) << said;
  }
}

void expect_recovery(Bench& bench) {
  bench.journal.undo();
  EXPECT_EQ(bench.files(), original);
  EXPECT_FALSE(bench.journal.interruption());
  bench.journal.apply(changes);
  EXPECT_EQ(bench.files(), fixed);
  EXPECT_THAT(bench.files("/P/.aaslint"), testing::Contains(testing::Pair("/P/.aaslint/.gitignore", "*\n")));
}

class JournalFaults : public testing::TestWithParam<Fault> {};

TEST_P(JournalFaults, AtEveryChangeOfAFixTheOriginalsComeBack) {
  int at = 1;
  for (bool struck = true; struck; ++at) {
    SCOPED_TRACE(at);
    Bench bench;
    bench.storage.arm(GetParam(), at);
    const std::string said = refusal([&] { bench.journal.apply(changes); });
    struck = bench.storage.struck;
    expect_honest(bench, said, original, fixed);
    EXPECT_FALSE(GetParam() == Fault::once && bench.journal.interruption());
    expect_recovery(bench);
  }
  EXPECT_GT(at, 15);
}

TEST_P(JournalFaults, AtEveryChangeOfAnUndoTheOriginalsComeBack) {
  int at = 1;
  for (bool struck = true; struck; ++at) {
    SCOPED_TRACE(at);
    Bench bench;
    bench.journal.apply(changes);
    bench.storage.arm(GetParam(), at);
    const std::string said = refusal([&] { bench.journal.undo(); });
    struck = bench.storage.struck;
    expect_honest(bench, said, fixed, original);
    expect_recovery(bench);
  }
  EXPECT_GT(at, 10);
}

INSTANTIATE_TEST_SUITE_P(Each, JournalFaults,
                         testing::Values(Fault::once, Fault::from_then_on, Fault::full_disk, Fault::kill_before,
                                         Fault::kill_after));

TEST(Journal, UndoesFixesInReverseOrder) {
  Bench bench;
  EXPECT_FALSE(bench.journal.undo());
  for (int i = 0; i < 11; ++i) {
    const std::string before = i == 0 ? "old a\r\n" : std::to_string(i);
    bench.journal.apply(std::vector<FileChange>{{"/P/Assets/A.controller", before, std::to_string(i + 1)}});
  }
  for (int i = 11; i > 0; --i) {
    EXPECT_EQ(bench.files()["/P/Assets/A.controller"], std::to_string(i));
    EXPECT_EQ(bench.journal.undo()->earlier_fixes, i - 1);
  }
  EXPECT_EQ(bench.files(), original);
  EXPECT_FALSE(bench.journal.undo());
}

TEST(Journal, AFileSavedAtAnyMomentIsNeverOverwritten) {
  // The fifteenth change would be the very rename that replaces it.
  for (int at = 1; at < 14; ++at) {
    Bench bench;
    int seen = 0;
    bench.storage.meanwhile = [&] {
      if (++seen == at) bench.storage.put("/P/Assets/狐 é.prefab", "mine");
    };
    EXPECT_THAT(refusal([&] { bench.journal.apply(changes); }), HasSubstr("狐 é.prefab: This file has changed"));
    Files expected = original;
    expected["/P/Assets/狐 é.prefab"] = "mine";
    EXPECT_EQ(bench.files(), expected);
  }
}

TEST(Journal, AnUndoSparesLaterEditsAndNeedsSoundOriginals) {
  for (const std::string path :
       {"/P/Assets/A.controller", "/P/Assets/New/Deep/C.anim", "/P/.aaslint/fix-1/1.original"}) {
    Bench bench;
    bench.journal.apply(changes);
    bench.storage.put(path, "other");
    const Files before = bench.files();
    EXPECT_THAT(refusal([&] { bench.journal.undo(); }), testing::StartsWith(path));
    EXPECT_EQ(bench.files(), before);
  }
}

TEST(Journal, RefusesWhatItCouldNotTakeBack) {
  Bench bench;
  const auto adding = [&](const std::string& path) {
    return refusal([&] { bench.journal.apply(std::vector<FileChange>{changes[0], {path, std::nullopt, "x"}}); });
  };
  EXPECT_THAT(adding("/Q/x"), HasSubstr("outside the project"));
  EXPECT_THAT(adding("/P/Assets/\xFF"), HasSubstr("not valid text"));
  EXPECT_THAT(adding("/P/Assets/狐 é.prefab"), HasSubstr("has changed"));
  bench.storage.read_only = changes[0].path;
  EXPECT_THAT(adding("/P/Assets/x"), HasSubstr("A.controller: This file is read-only"));
  EXPECT_EQ(bench.files(), original);
  bench.storage.put("/P/.aaslint/fix-1/finished.json",
                    R"({"files": [{"path": "../x", "after": "0:0"}], "folders": []})");
  EXPECT_THAT(refusal([&] { bench.journal.undo(); }), HasSubstr("outside the project"));
}

TEST(Journal, ASecondRunIsTurnedAwayAtEveryMoment) {
  Bench bench;
  bench.storage.put("/P/.aaslint/lock", "");
  int turned_away = 0;
  bench.storage.meanwhile = [&] {
    EXPECT_THAT(refusal([&] { Journal(bench.disk, "/P").undo(); }), HasSubstr("Another aaslint"));
    EXPECT_THAT(refusal([&] { Journal(bench.disk, "/P").apply(changes); }), HasSubstr("Another aaslint"));
    ++turned_away;
  };
  bench.journal.apply(changes);
  EXPECT_GT(turned_away, 10);
  EXPECT_EQ(bench.files(), fixed);
}

TEST(Journal, AVersion1JournalIsStillUndone) {
  Bench bench;
  for (const FileChange& change : changes) bench.storage.put(change.path, change.after);
  for (const auto& stored : std::filesystem::directory_iterator(AASLINT_SOURCE "/tests/cli/stored/v1/journal"))
    bench.storage.put("/P/.aaslint/fix-1/" + stored.path().filename().string(),
                      testing_support::file_text(stored.path().string()));
  bench.journal.undo();
  EXPECT_EQ(bench.files(), original);
}

TEST(Journal, LinksAndPermissionsStay) {
  namespace fs = std::filesystem;
  const testing_support::ScratchFolder scratch;
  const std::string file = scratch.path + "/P/Assets/Link.anim";
  const std::string target = scratch.path + "/real.anim";
  fs::create_directories(scratch.path + "/P/Assets");
  real_storage().write(target, "old");
  fs::permissions(target, fs::perms::owner_read | fs::perms::owner_write);
  fs::create_symlink(target, file);
  Disk disk(real_storage(), 1, true);
  Journal journal(disk, scratch.path + "/P");
  journal.apply(std::vector<FileChange>{{file, "old", "new"}});
  EXPECT_EQ(testing_support::file_text(target), "new");
  journal.undo();
  EXPECT_EQ(testing_support::file_text(target), "old");
  EXPECT_TRUE(fs::is_symlink(file));
  EXPECT_EQ(fs::status(target).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

}  // namespace
}  // namespace aaslint
