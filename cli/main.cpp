#include <algorithm>
#include <cstdlib>

#include "cli/drop.hpp"
#include "formats/system/paths.hpp"

int main(int count, char** words) {
  using namespace aaslint;
  std::vector<std::string> arguments = os::start_up(count, words);
  const auto out = os::standard_output();
  const auto err = os::standard_error();
  // A shortcut with options of its own is not a drop.
  const bool only_paths =
      std::ranges::all_of(arguments, [](const std::string& word) { return paths::is_absolute(word); });
  if (const auto desktop = only_paths ? os::desktop_if_dropped() : nullptr)
    return cli::run_dropped(std::move(arguments), {*out, *err}, *desktop);
#ifdef AASLINT_SANITIZED
  return cli::run(std::move(arguments), {*out, *err});
#else
  return cli::run(std::move(arguments), {*out, *err, std::_Exit});
#endif
}
