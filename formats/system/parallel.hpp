#pragma once

#include <cstddef>
#include <functional>

namespace aaslint {

/// Calls `work` for each index below `count` on up to `jobs` threads, and rethrows what one of them threw.
/// Inside another such loop it runs on the calling thread, so `jobs` bounds the whole program.
void parallel_for(std::size_t count, unsigned jobs, const std::function<void(std::size_t)>& work);

}  // namespace aaslint
