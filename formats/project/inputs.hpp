#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "formats/project/holdings.hpp"
#include "formats/project/input_kind.hpp"
#include "formats/project/project.hpp"

namespace aaslint {

struct InputOptions {
  std::optional<std::string> project;  ///< A full path.
  bool controllers = false;
  Extent extent = Extent::given;
  /// Asked about the full path of what a folder holds, never about what was named.
  std::function<bool(const std::string&, bool is_folder)> excluded;
  Recall recall;
  std::shared_ptr<MetaCache> metas = std::make_shared<MetaCache>();
};

/// Finds the files that the command line stands for, and loads their avatars.
class Inputs {
 public:
  struct File {
    std::string path;  ///< Full, or "-".
    InputKind kind = InputKind::description;
    Project* project = nullptr;
    bool named = false;
    bool fallback = false;  ///< Loaded only if the rest of its project calls for it.
  };

  struct Yield {
    std::vector<std::vector<Avatar>> avatars;  ///< For each of `files()`.
    std::vector<Problem> problems;             ///< Those that belong to no avatar.
    std::vector<FileRef> empty_products;       ///< Projects and packages in a batch that have nothing to check.
  };

  Inputs(Disk& disk, InputOptions options);

  /// Adds what one argument stands for.
  void add(const std::string& argument);
  [[nodiscard]] std::span<const File> files() const { return files_; }
  /// The folders of the projects that the arguments lie in or hold.
  [[nodiscard]] std::set<std::string> project_folders() const;

  /// Calls `advance` after each file, from several threads.
  Yield load(const std::function<void()>& advance);

 private:
  struct Argument {
    FileRef shown;
    bool is_folder = false;
    std::vector<std::size_t> files;
    std::vector<Problem> problems;
    /// By project folder, with or without files.
    std::map<std::string, Holdings> holdings;
  };

  // Finding, in inputs.cpp.
  void add_folder(const std::string& folder, Argument& argument);
  void add_listing(const Listing& listing, const std::string& given, Argument& argument);
  [[nodiscard]] std::vector<std::pair<std::string, InputKind>> inputs_in(const Listing& listing) const;
  void add_file(File file, Argument& argument);
  Project* project_at(const Root& root);

  // Loading, in loading.cpp.
  void index_shared_projects();
  void read_few_scenes();
  Loaded load_file(const File& file);
  [[nodiscard]] std::string product_of(const File& file) const;
  std::vector<std::size_t> choose_stand_ins(std::vector<Loaded>& loaded);
  [[nodiscard]] std::vector<FileRef> empty_products(const Argument& argument, const std::vector<Loaded>& loaded) const;
  [[nodiscard]] Problem nothing_to_check(const Argument& argument) const;

  // In households.cpp.
  /// Returns the prefabs and scenes, and notes the controllers and what could not be listed.
  std::set<std::string> files_of(Project& project, Household& household);
  void load_households(std::vector<Loaded>& loaded);

  Disk& disk_;
  InputOptions options_;
  RootFinder roots_;
  std::map<Root, std::unique_ptr<Project>> projects_;
  Project* chosen_project_ = nullptr;
  std::vector<Argument> arguments_;
  std::vector<File> files_;
  std::map<std::string, std::size_t> file_indices_;
};

}  // namespace aaslint
