#include <mimalloc.h>

#include <cstdio>
#include <cstdlib>
#include <new>

#include "cli/commands.hpp"

// A batch makes millions of small objects, and fetching their memory from Linux a small page at a time takes a fifth of
// the run. Only the Linux program has this file.
namespace {

/// Runs before the C++ runtime's own start, which would have the first block of memory made without these.
[[gnu::constructor(101)]] void prepare_heap() {
  mi_option_set_default(mi_option_large_os_pages, 1);
  mi_option_set_default(mi_option_eager_commit_delay, 0);
  mi_option_set_default(mi_option_allow_decommit, 0);
  // Without a first block, there would be no memory even for the exception that says so.
  void* const first = mi_malloc(1);
  if (first == nullptr) {
    static_cast<void>(std::fputs("error: There is not enough memory to start. Raise the limit on it.\n", stderr));
    std::_Exit(aaslint::cli::exit_trouble);
  }
  mi_free(first);
}

}  // namespace

// Debian builds mimalloc as C, so its own operators abort where they should throw.
void* operator new(std::size_t size) {
  if (void* memory = mi_malloc(size)) return memory;
  throw std::bad_alloc();
}
void* operator new[](std::size_t size) { return operator new(size); }
void operator delete(void* memory) noexcept { mi_free(memory); }
void operator delete[](void* memory) noexcept { mi_free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { mi_free(memory); }
void operator delete[](void* memory, std::size_t /*size*/) noexcept { mi_free(memory); }
