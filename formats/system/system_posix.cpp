#include <dirent.h>
#include <fcntl.h>
#include <sched.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <system_error>

#include "core/model/problem.hpp"
#include "formats/system/failures.hpp"
#include "formats/system/real_storage.hpp"
#include "formats/system/system.hpp"

namespace aaslint::os {
namespace {

std::string last_error() { return std::generic_category().message(errno); }

Kind kind_from(const struct stat& status) {
  if (S_ISREG(status.st_mode)) return Kind::file;
  return S_ISDIR(status.st_mode) ? Kind::folder : Kind::other;
}

bool same_node(const struct stat& one, const struct stat& other) {
  return one.st_dev == other.st_dev && one.st_ino == other.st_ino;
}

bool is_open_as(const std::string& path, int descriptor) {
  struct stat named {};
  struct stat opened {};
  return ::stat(path.c_str(), &named) == 0 && ::fstat(descriptor, &opened) == 0 && same_node(named, opened);
}

class Descriptor : Pinned {
 public:
  explicit Descriptor(int number) : number_(number) {}
  ~Descriptor() {
    if (number_ > STDERR_FILENO) ::close(number_);
  }
  [[nodiscard]] int get() const { return number_; }

 private:
  int number_;
};

class FileSource final : public RandomAccessSource {
 public:
  explicit FileSource(int descriptor) : descriptor_(descriptor) {}

  std::size_t read(std::span<char> buffer) override {
    return fill(buffer, [&](std::span<char> room, std::size_t /*filled*/) -> ssize_t {
      // Knowing the size saves the call that would only find the end.
      if (size_ == position_ && position_ != 0) return 0;
      const ssize_t count = ::read(descriptor_.get(), room.data(), room.size());
      position_ += std::max<ssize_t>(count, 0);
      return count;
    });
  }

  [[nodiscard]] std::size_t read_at(std::uint64_t offset, std::span<char> buffer) const override {
    return fill(buffer, [&](std::span<char> room, std::size_t filled) {
      return ::pread(descriptor_.get(), room.data(), room.size(), static_cast<off_t>(offset + filled));
    });
  }

  [[nodiscard]] std::optional<std::uint64_t> size() const override {
    struct stat status {};
    if (!size_ && ::fstat(descriptor_.get(), &status) == 0 && S_ISREG(status.st_mode)) size_ = status.st_size;
    return size_;
  }

 private:
  template <class ReadSome>
  static std::size_t fill(std::span<char> buffer, ReadSome read_some) {
    std::size_t filled = 0;
    while (filled < buffer.size()) {
      const ssize_t count = read_some(buffer.subspan(filled), filled);
      if (count == 0) break;
      if (count < 0 && errno == EINTR) continue;
      if (count < 0) throw cannot_read("file", last_error());
      filled += static_cast<std::size_t>(count);
    }
    return filled;
  }

  Descriptor descriptor_;
  std::uint64_t position_ = 0;
  mutable std::optional<std::uint64_t> size_;
};

void expect_changed(bool done) {
  if (!done) throw cannot_change(last_error());
}

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
  }
  return true;
}

bool replace(const std::string& from, const std::string& to) {
  struct stat old {};
  if (::stat(to.c_str(), &old) == 0) ::chmod(from.c_str(), old.st_mode & 0777U);
  return ::rename(from.c_str(), to.c_str()) == 0;
}

class StreamSink : public Sink {
 public:
  explicit StreamSink(int descriptor) : descriptor_(descriptor) {
    if (descriptor < 0) throw cannot_write(last_error());
  }

  void write(std::string_view bytes) override {
    if (write_all(descriptor_.get(), bytes)) return;
    if (errno == EPIPE) throw ClosedPipe();
    throw cannot_write(last_error());
  }

  [[nodiscard]] std::optional<int> terminal_width() const override {
    winsize window{};
    if (::ioctl(descriptor_.get(), TIOCGWINSZ, &window) != 0) return std::nullopt;
    return window.ws_col;
  }

 protected:
  [[nodiscard]] int descriptor() const { return descriptor_.get(); }

 private:
  Descriptor descriptor_;
};

class AtomicSink final : Uninterrupted, public StreamSink {
 public:
  AtomicSink(std::string path, std::string draft)
      : StreamSink(::open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)),
        path_(std::move(path)),
        draft_(std::move(draft)) {}
  ~AtomicSink() override {
    if (!draft_.empty()) ::unlink(draft_.c_str());
  }

  void commit() override {
    if (::fsync(descriptor()) != 0 || !replace(draft_, path_)) throw cannot_write(last_error());
    draft_.clear();
  }

 private:
  std::string path_;
  std::string draft_;
};

}  // namespace

std::string working_directory() { return std::filesystem::current_path().string(); }

std::string full_path(const std::string& path) {
  std::filesystem::path full;
  for (const std::filesystem::path& step : std::filesystem::absolute(path.empty() ? "." : path)) {
    if (step == "..") {
      // From a link, it leads to the parent of the link's target.
      if (real_storage().is_link(full)) full = real_storage().real_path(full);
      full = full.parent_path();
    } else if (!step.empty() && step != ".") {
      full /= step;
    }
  }
  return full;
}

std::unique_ptr<ByteSource> standard_input() { return std::make_unique<FileSource>(STDIN_FILENO); }
bool is_standard_input(const std::string& path) { return is_open_as(path, STDIN_FILENO); }
std::unique_ptr<Sink> standard_output() { return std::make_unique<StreamSink>(STDOUT_FILENO); }
std::unique_ptr<Sink> standard_error() { return std::make_unique<StreamSink>(STDERR_FILENO); }

std::shared_ptr<const void> Uninterrupted::hold() {
  sigset_t held;
  sigemptyset(&held);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) sigaddset(&held, signal);
  sigset_t before;
  pthread_sigmask(SIG_BLOCK, &held, &before);
  return {nullptr, [before](const void* /*none*/) { pthread_sigmask(SIG_SETMASK, &before, nullptr); }};
}

std::vector<std::string> start_up(int count, char** arguments) {
  // Both then show as errors of the write, which can be handled.
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
  return {arguments + std::min(count, 1), arguments + count};
}

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

unsigned processor_count() {
  cpu_set_t allowed;
  return ::sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? static_cast<unsigned>(CPU_COUNT(&allowed)) : 1;
}

std::unique_ptr<Desktop> desktop_if_dropped() { return nullptr; }

}  // namespace aaslint::os

namespace aaslint {

using namespace os;

Kind RealStorage::kind_of(const std::string& path) const {
  struct stat status {};
  return ::stat(path.c_str(), &status) == 0 ? kind_from(status) : Kind::absent;
}

bool RealStorage::is_link(const std::string& path) const {
  struct stat status {};
  return ::lstat(path.c_str(), &status) == 0 && S_ISLNK(status.st_mode);
}

std::vector<Entry> RealStorage::list(const std::string& folder) const {
  const std::unique_ptr<DIR, int (*)(DIR*)> stream(::opendir(folder.c_str()), ::closedir);
  if (!stream) throw cannot_read("folder", last_error());
  std::vector<Entry> entries;
  for (;;) {
    errno = 0;
    const dirent* found = ::readdir(stream.get());
    if (found == nullptr) break;
    Entry entry{static_cast<const char*>(found->d_name), found->d_type == DT_DIR ? Kind::folder : Kind::file};
    if (entry.name == "." || entry.name == "..") continue;
    if (found->d_type != DT_DIR && found->d_type != DT_REG) {
      const std::string inner = folder + '/' + entry.name;
      entry.link = is_link(inner);
      entry.kind = kind_of(inner);
    }
    entries.push_back(std::move(entry));
  }
  if (errno != 0) throw cannot_read("folder", last_error());
  return entries;
}

std::unique_ptr<ByteSource> RealStorage::open(const std::string& path) const {
  const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) throw errno == ENOENT ? no_such_path() : cannot_read("file", last_error());
  return std::make_unique<FileSource>(descriptor);
}

std::string RealStorage::real_path(const std::string& path) const {
  std::error_code failure;
  const std::filesystem::path real = std::filesystem::canonical(path, failure);
  return failure ? path : real.string();
}

bool RealStorage::same_file(const std::string& one, const std::string& other) const {
  struct stat first {};
  struct stat second {};
  return ::stat(one.c_str(), &first) == 0 && ::stat(other.c_str(), &second) == 0 && same_node(first, second);
}

std::unique_ptr<Sink> RealStorage::create(const std::string& path) {
  // /dev/stdout may stand for a file that the shell is appending to.
  if (is_open_as(path, STDOUT_FILENO)) return standard_output();
  if (is_open_as(path, STDERR_FILENO)) return standard_error();
  if (const Kind kind = kind_of(path); kind == Kind::other || kind == Kind::folder) {
    return std::make_unique<StreamSink>(::open(path.c_str(), O_WRONLY | O_CLOEXEC));
  }
  const std::string target = real_path(path);
  return std::make_unique<AtomicSink>(target, target + '.' + std::to_string(::getpid()) + ".tmp");
}

bool RealStorage::is_read_only(const std::string& path) const {
  // The mode counts too, since an administrator may write anything.
  struct stat status {};
  return ::stat(path.c_str(), &status) == 0 && ((status.st_mode & 0222U) == 0 || ::access(path.c_str(), W_OK) != 0);
}

void RealStorage::write(const std::string& path, std::string_view bytes) {
  // Never through a link that has this name.
  ::unlink(path.c_str());
  const Descriptor file(::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  expect_changed(file.get() >= 0 && write_all(file.get(), bytes) && ::fsync(file.get()) == 0);
}

void RealStorage::rename(const std::string& from, const std::string& to) { expect_changed(replace(from, to)); }
void RealStorage::remove(const std::string& path) { expect_changed(std::remove(path.c_str()) == 0); }
void RealStorage::make_folder(const std::string& path) { expect_changed(::mkdir(path.c_str(), 0777) == 0); }

Storage::Lock RealStorage::lock(const std::string& path) {
  const auto file = std::make_shared<const Descriptor>(::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
  expect_changed(file->get() >= 0);
  if (::flock(file->get(), LOCK_EX | LOCK_NB) == 0) return file;
  expect_changed(errno == EWOULDBLOCK);
  return nullptr;
}

}  // namespace aaslint
