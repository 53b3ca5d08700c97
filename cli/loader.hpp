#pragma once

#include <deque>
#include <memory>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "cli/options.hpp"
#include "core/report/report.hpp"
#include "formats/project/inputs.hpp"
#include "formats/stored/config.hpp"

namespace aaslint::cli {

/// Avatars on their way from the readers to the rules.
struct Batch {
  struct Item {
    Avatar avatar;
    const Inputs::File* input = nullptr;  ///< Lasts as long as the loader.
  };
  std::vector<Item> items;
  std::vector<Problem> problems;  ///< Those that belong to no avatar.
  std::vector<FileRef> empty_products;
};

/// The way from paths to checked avatars, under `--avatar`, `--settings`, `--with` and the config.
class Loader : Pinned {
 public:
  Loader(const Options& options, Disk& disk, os::Sink& err);

  /// The three steps below, in turn. The report lasts as long as the loader.
  Report& load(std::span<const std::string> arguments, Depth depth, Extent extent = Extent::given);

  /// The avatars as they are saved.
  Batch read(std::span<const std::string> arguments, Extent extent = Extent::given);
  /// Makes of each what the upload will have.
  void transform(Batch& batch);
  Report& check(Batch batch, Depth depth);

  /// The folders of the projects that the arguments lie in or hold. It loads nothing.
  std::set<std::string> projects(std::span<const std::string> arguments);

  /// Spares the reading of what `earlier` has read: the files that `recall` gives, and the .meta files of the folders
  /// whose listings the two share.
  void build_on(const Loader& earlier, Recall recall) {
    metas_ = earlier.metas_;
    recall_ = std::move(recall);
  }

  Disk& disk() { return disk_; }
  /// For an input, by its full path.
  Policy policy_for(const std::string& path);

 private:
  Inputs& inputs_for(std::span<const std::string> arguments, bool controllers, Extent extent);
  const Config& config_for(const std::string& path);
  [[nodiscard]] std::string arguments_for(const std::string& path, const std::string* name) const;
  std::vector<Avatar> load_add_ons();

  const Options& options_;
  Disk& disk_;
  os::Sink& err_;
  Recall recall_;
  std::shared_ptr<MetaCache> metas_ = std::make_shared<MetaCache>();
  Configs configs_{disk_};
  const Config* chosen_config_ = nullptr;
  std::deque<Inputs> inputs_;
  std::deque<Report> reports_;
};

/// Throws an InputError that lists them if there are several.
const Analysis& only_avatar(const Report& report);

}  // namespace aaslint::cli
