#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <vector>

#include "core/model/pinned.hpp"

namespace aaslint {

/// The system's news of changes in folders. For one thread.
class FolderEvents : Pinned {
 public:
  struct Event {
    std::string path;      ///< Empty when news was lost.
    bool renamed = false;  ///< It came or went; otherwise it was written to.
  };

  FolderEvents();
  ~FolderEvents();

  [[nodiscard]] bool is_watched(const std::string& folder, bool whole_tree) const;
  /// False if the folder is absent or closed to us. Only Windows can watch a whole tree.
  bool watch(const std::string& folder, bool whole_tree);
  /// Stops watching it and all within it.
  void forget(const std::string& folder);
  /// Empty if nothing happens in that time.
  std::vector<Event> wait(std::chrono::milliseconds longest);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace aaslint
