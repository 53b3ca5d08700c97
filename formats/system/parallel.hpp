#pragma once

#include <cstddef>
#include <functional>

namespace aaslint {

/// How many threads a loop would get that began here.
unsigned free_threads(unsigned jobs);

/// Calls `work` for each index below `count`, starting them in order, on up to `jobs` threads, and rethrows what one of
/// them threw. Inside another such loop it runs on the calling thread, so `jobs` bounds the whole program.
void parallel_for(std::size_t count, unsigned jobs, const std::function<void(std::size_t)>& work);

}  // namespace aaslint
