#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "formats/project/project.hpp"

namespace aaslint {

struct InputOptions {
  std::optional<std::string> project;  ///< A full path.
  bool controllers = false;
  /// Asked about the full path of what a folder holds, never about what was named.
  std::function<bool(const std::string&)> excluded;
};

enum class InputKind : std::uint8_t { description, hierarchy, controller, package };

/// The kind of a file that is met in a folder, where only *.aas.* counts as a description.
std::optional<InputKind> kind_in_folder(std::string_view name);

/// Finds the files that the command line stands for, and loads their avatars.
class Inputs {
 public:
  struct File {
    std::string path;  ///< Full, or "-".
    InputKind kind = InputKind::description;
    Project* project = nullptr;
    bool named = false;
    bool fallback = false;  ///< Checked only if the rest of its project yields no avatar.
  };

  Inputs(Disk& disk, InputOptions options);

  /// Adds what one argument stands for.
  void add(const std::string& argument);
  [[nodiscard]] std::span<const File> files() const { return files_; }

  /// Calls `receive` from several threads, for each of `files()` but the fallbacks that are not needed.
  /// Returns the problems that belong to no avatar, in a fixed order.
  std::vector<Problem> load(const std::function<void(std::size_t, std::vector<Avatar>)>& receive);

 private:
  struct Argument {
    FileRef shown;
    bool is_folder = false;
    std::vector<std::size_t> files;
    std::vector<Problem> problems;
  };

  void add_folder(const std::string& folder, Argument& argument);
  void add_listing(const Listing& listing, const std::string& given, Argument& argument);
  void add_file(File file, Argument& argument);
  Project* project_at(const Root& root);
  void index_shared_projects();
  [[nodiscard]] std::vector<std::size_t> needed_fallbacks(const std::vector<std::size_t>& avatar_counts) const;
  Loaded load_file(const File& file);
  [[nodiscard]] Problem nothing_to_check(const Argument& argument) const;

  Disk& disk_;
  InputOptions options_;
  RootFinder roots_;
  MetaCache metas_;
  std::map<Root, std::unique_ptr<Project>> projects_;
  Project* chosen_project_ = nullptr;
  std::vector<Argument> arguments_;
  std::vector<File> files_;
  std::map<std::string, std::size_t> file_indices_;
};

}  // namespace aaslint
