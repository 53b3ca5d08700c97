// windows.h has to come before the other Windows headers.
#include <windows.h>
// The rest.
#include <shellapi.h>
#include <tlhelp32.h>

#include <algorithm>
#include <array>
#include <cwchar>
#include <mutex>

#include "core/model/problem.hpp"
#include "formats/system/failures.hpp"
#include "formats/system/real_storage.hpp"
#include "formats/system/system.hpp"

namespace aaslint::os {
namespace {

std::wstring widen(std::string_view text) {
  std::wstring wide(text.size(), L'\0');
  const int size = static_cast<int>(text.size());
  wide.resize(static_cast<std::size_t>(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size)));
  return wide;
}

std::string narrow(std::wstring_view wide) {
  std::string text(3 * wide.size(), '\0');
  text.resize(
      static_cast<std::size_t>(WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()), text.data(),
                                                   static_cast<int>(text.size()), nullptr, nullptr)));
  return text;
}

/// For the calls that fill a buffer, or return the size that they need.
template <class Call>
std::wstring fetch(Call call) {
  std::wstring text(MAX_PATH, L'\0');
  DWORD length = call(text.data(), static_cast<DWORD>(text.size()));
  if (length >= text.size()) {
    text.resize(length);
    length = call(text.data(), length);
  }
  text.resize(length);
  return text;
}

/// The \\?\ form, which has no limit of 260 characters.
std::wstring native(const std::string& path) {
  const std::wstring given = widen(path);
  std::wstring full =
      fetch([&](wchar_t* out, DWORD size) { return GetFullPathNameW(given.c_str(), size, out, nullptr); });
  if (full.starts_with(LR"(\\?\)") || full.starts_with(LR"(\\.\)")) return full;
  return full.starts_with(LR"(\\)") ? LR"(\\?\UNC)" + full.substr(1) : LR"(\\?\)" + full;
}

std::string portable(std::wstring_view wide) {
  std::string path = narrow(wide);
  std::ranges::replace(path, '\\', '/');
  if (path.starts_with("//?/UNC/")) return '/' + path.substr(7);
  return path.starts_with("//?/") ? path.substr(4) : path;
}

std::string last_error() {
  const DWORD code = GetLastError();
  std::array<wchar_t, 512> text{};
  const DWORD length = FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, nullptr, code, 0,
                                      text.data(), text.size(), nullptr);
  const std::string message = narrow({text.data(), length});
  return message.substr(0, message.find_last_not_of(". \r\n") + 1);
}

using Handle = std::unique_ptr<void, int (*)(HANDLE)>;

Handle owned(HANDLE handle) { return {handle == INVALID_HANDLE_VALUE ? nullptr : handle, CloseHandle}; }
Handle standard(DWORD which) {
  return {GetStdHandle(which), [](HANDLE /*kept open*/) { return 1; }};
}

Handle open_handle(const std::string& path, DWORD access, DWORD disposition = OPEN_EXISTING, DWORD flags = 0) {
  return owned(CreateFileW(native(path).c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                           nullptr, disposition, flags, nullptr));
}

Handle inspect(const std::string& path) { return open_handle(path, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS); }

bool same_node(const Handle& one, const Handle& other) {
  BY_HANDLE_FILE_INFORMATION first{};
  BY_HANDLE_FILE_INFORMATION second{};
  return one && other && GetFileInformationByHandle(one.get(), &first) != 0 &&
         GetFileInformationByHandle(other.get(), &second) != 0 &&
         first.dwVolumeSerialNumber == second.dwVolumeSerialNumber && first.nFileIndexHigh == second.nFileIndexHigh &&
         first.nFileIndexLow == second.nFileIndexLow;
}

bool is_console(HANDLE handle) {
  DWORD mode = 0;
  return GetConsoleMode(handle, &mode) != 0;
}

bool has_attribute(const std::string& path, DWORD attribute) {
  const DWORD attributes = GetFileAttributesW(native(path).c_str());
  return attributes != INVALID_FILE_ATTRIBUTES && (attributes & attribute) != 0;
}

Kind kind_from(DWORD attributes) { return (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? Kind::folder : Kind::file; }

DWORD at_most_a_chunk(std::size_t size) { return static_cast<DWORD>(std::min<std::size_t>(size, 1U << 26U)); }

class FileSource final : public RandomAccessSource {
 public:
  explicit FileSource(Handle handle) : handle_(std::move(handle)) {}

  std::size_t read(std::span<char> buffer) override { return fill(buffer, std::nullopt); }
  [[nodiscard]] std::size_t read_at(std::uint64_t offset, std::span<char> buffer) const override {
    return fill(buffer, offset);
  }

  [[nodiscard]] std::optional<std::uint64_t> size() const override {
    LARGE_INTEGER size{};
    if (GetFileType(handle_.get()) != FILE_TYPE_DISK || GetFileSizeEx(handle_.get(), &size) == 0) return std::nullopt;
    return size.QuadPart;
  }

 private:
  [[nodiscard]] std::size_t fill(std::span<char> buffer, std::optional<std::uint64_t> offset) const {
    std::size_t filled = 0;
    while (filled < buffer.size()) {
      const std::uint64_t at = offset.value_or(0) + filled;
      OVERLAPPED place{};
      place.Offset = static_cast<DWORD>(at);
      place.OffsetHigh = static_cast<DWORD>(at >> 32U);
      DWORD count = 0;
      if (ReadFile(handle_.get(), &buffer[filled], at_most_a_chunk(buffer.size() - filled), &count,
                   offset ? &place : nullptr) == 0 &&
          GetLastError() != ERROR_BROKEN_PIPE && GetLastError() != ERROR_HANDLE_EOF) {
        throw cannot_read("file", last_error());
      }
      if (count == 0) break;
      filled += count;
    }
    return filled;
  }

  Handle handle_;
};

/// The text attribute for the inside of a colour code, such as "1;31".
WORD attribute_for(std::string_view code, WORD usual) {
  constexpr unsigned foreground = 0x0F;
  constexpr std::array<unsigned, 8> colours{0, 4, 2, 6,
                                            1, 5, 3, 7};  // The console has red and blue the other way round.
  const bool on_light = (usual & BACKGROUND_INTENSITY) != 0;
  unsigned text = usual & foreground;
  if (code.size() >= 2 && code[code.size() - 2] == '3') text = colours.at(static_cast<unsigned>(code.back()) % 8);
  if (code != "0" && code != "2" && !on_light) text |= FOREGROUND_INTENSITY;
  return static_cast<WORD>((usual & ~foreground) | text);
}

/// UTF-16 and attributes work in every console, whatever its code page and age, and leave its settings as they were.
void write_to_console(HANDLE console, std::string_view bytes) {
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  GetConsoleScreenBufferInfo(console, &screen);
  while (!bytes.empty()) {
    const std::size_t escape = bytes.find("\x1b[");
    const std::wstring wide = widen(bytes.substr(0, escape));
    DWORD count = 0;
    WriteConsoleW(console, wide.data(), static_cast<DWORD>(wide.size()), &count, nullptr);
    const std::size_t end = bytes.find('m', escape);
    if (end == std::string_view::npos) return;
    SetConsoleTextAttribute(console, attribute_for(bytes.substr(escape + 2, end - escape - 2), screen.wAttributes));
    bytes.remove_prefix(end + 1);
  }
}

void expect_changed(bool done) {
  if (!done) throw cannot_change(last_error());
}

bool write_all(HANDLE handle, std::string_view bytes) {
  for (DWORD count = 0; !bytes.empty(); bytes.remove_prefix(count)) {
    if (WriteFile(handle, bytes.data(), at_most_a_chunk(bytes.size()), &count, nullptr) == 0) return false;
  }
  return true;
}

/// A browser or a virus scanner that is reading the old file stands in the way for a moment.
bool replace(const std::wstring& from, const std::wstring& to) {
  for (int tries_left = 20;; --tries_left) {
    if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0) return true;
    const DWORD code = GetLastError();
    if (tries_left == 0 || (code != ERROR_ACCESS_DENIED && code != ERROR_SHARING_VIOLATION)) return false;
    Sleep(50);
  }
}

class StreamSink : public Sink {
 public:
  explicit StreamSink(Handle handle) : handle_(std::move(handle)), console_(is_console(handle_.get())) {}

  void write(std::string_view bytes) override {
    if (console_) return write_to_console(handle_.get(), bytes);
    if (write_all(handle_.get(), bytes)) return;
    const DWORD code = GetLastError();
    if (code == ERROR_BROKEN_PIPE || code == ERROR_NO_DATA || code == ERROR_PIPE_NOT_CONNECTED) throw ClosedPipe();
    throw cannot_write(last_error());
  }

  [[nodiscard]] std::optional<int> terminal_width() const override {
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    if (!console_ || GetConsoleScreenBufferInfo(handle_.get(), &screen) == 0) return std::nullopt;
    // One short of the window: a line that fills the last column is followed by an empty one.
    return screen.srWindow.Right - screen.srWindow.Left;
  }

 protected:
  Handle& handle() { return handle_; }

 private:
  Handle handle_;
  bool console_;
};

Handle open_to_write(const std::string& path, DWORD disposition) {
  Handle handle = open_handle(path, GENERIC_WRITE, disposition);
  if (!handle) throw cannot_write(last_error());
  return handle;
}

class AtomicSink final : Uninterrupted, public StreamSink {
 public:
  AtomicSink(const std::string& path, const std::string& draft)
      : StreamSink(open_to_write(draft, CREATE_NEW)), path_(native(path)), draft_(native(draft)) {}
  ~AtomicSink() override {
    handle().reset();
    if (!draft_.empty()) DeleteFileW(draft_.c_str());
  }

  void commit() override {
    if (FlushFileBuffers(handle().get()) == 0) throw cannot_write(last_error());
    handle().reset();
    if (!replace(draft_, path_)) throw cannot_write(last_error());
    draft_.clear();
  }

 private:
  std::wstring path_;
  std::wstring draft_;
};

bool parent_is_explorer() {
  const Handle snapshot = owned(CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0));
  const auto process = [&](DWORD id) {
    PROCESSENTRY32W entry{};
    entry.dwSize = sizeof entry;
    for (BOOL more = Process32FirstW(snapshot.get(), &entry); more != 0;
         more = Process32NextW(snapshot.get(), &entry)) {
      if (entry.th32ProcessID == id) return entry;
    }
    return PROCESSENTRY32W{};
  };
  const PROCESSENTRY32W parent = process(process(GetCurrentProcessId()).th32ParentProcessID);
  return _wcsicmp(static_cast<const wchar_t*>(parent.szExeFile), L"explorer.exe") == 0;
}

/// Windows runs the handler of Ctrl+C on a thread of its own, and ends the program when it returns.
struct Ending {
  std::recursive_mutex busy;
  std::wstring scratch_file;

  static Ending& get() {
    // Never destroyed, since the handler may run during the program's exit.
    static auto* const ending = new Ending;
    return *ending;
  }

  static BOOL WINAPI on_interrupt(DWORD /*kind*/) {
    get().busy.lock();
    DeleteFileW(get().scratch_file.c_str());
    return FALSE;
  }
};

class Explorer final : public Desktop {
 public:
  ~Explorer() override { DeleteFileW(Ending::get().scratch_file.c_str()); }

  [[nodiscard]] std::string scratch_file(std::string_view suffix) const override {
    const std::wstring folder = fetch([](wchar_t* out, DWORD size) { return GetTempPathW(size, out); });
    std::string path = portable(folder) + "aaslint-" + std::to_string(GetCurrentProcessId()) + std::string(suffix);
    const Uninterrupted hold;
    Ending::get().scratch_file = native(path);
    return path;
  }

  void show(const std::string& path) const override {
    std::wstring wide = widen(path);
    std::ranges::replace(wide, L'/', L'\\');
    ShellExecuteW(nullptr, nullptr, wide.c_str(), nullptr, nullptr, SW_SHOWNORMAL);
  }

  [[nodiscard]] char pressed_key() const override {
    HANDLE console = GetStdHandle(STD_INPUT_HANDLE);
    INPUT_RECORD input{};
    DWORD count = 0;
    while (PeekConsoleInputW(console, &input, 1, &count) != 0 && count > 0) {
      ReadConsoleInputW(console, &input, 1, &count);
      if (input.EventType != KEY_EVENT || input.Event.KeyEvent.bKeyDown == 0) continue;
      // The key's code, unlike its character, is a Latin letter on every keyboard.
      const WORD key = input.Event.KeyEvent.wVirtualKeyCode;
      if (key == VK_RETURN) return '\n';
      if (key >= 'A' && key <= 'Z') return static_cast<char>(key);
    }
    return 0;
  }
};

}  // namespace

std::string working_directory() {
  return portable(fetch([](wchar_t* out, DWORD size) { return GetCurrentDirectoryW(size, out); }));
}

std::string full_path(const std::string& path) {
  std::string full = portable(native(path.empty() ? "." : path));
  if (full.ends_with('/') && !full.ends_with(":/")) full.pop_back();
  return full;
}

std::unique_ptr<ByteSource> standard_input() { return std::make_unique<FileSource>(standard(STD_INPUT_HANDLE)); }
bool is_standard_input(const std::string& path) { return same_node(inspect(path), standard(STD_INPUT_HANDLE)); }
std::unique_ptr<Sink> standard_output() { return std::make_unique<StreamSink>(standard(STD_OUTPUT_HANDLE)); }
std::unique_ptr<Sink> standard_error() { return std::make_unique<StreamSink>(standard(STD_ERROR_HANDLE)); }

std::shared_ptr<const void> Uninterrupted::hold() {
  return std::make_shared<const std::scoped_lock<std::recursive_mutex>>(Ending::get().busy);
}

std::vector<std::string> start_up(int /*count*/, char** /*arguments*/) {
  SetConsoleCtrlHandler(Ending::on_interrupt, TRUE);
  // main's own arguments are in the legacy code page.
  int count = 0;
  wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int i = 1; i < count; ++i) arguments.push_back(narrow(wide[i]));
  LocalFree(static_cast<void*>(wide));
  return arguments;
}

std::string environment(const char* name) {
  return narrow(
      fetch([&](wchar_t* out, DWORD size) { return GetEnvironmentVariableW(widen(name).c_str(), out, size); }));
}

unsigned processor_count() { return GetActiveProcessorCount(ALL_PROCESSOR_GROUPS); }

std::unique_ptr<Desktop> desktop_if_dropped() {
  std::array<DWORD, 2> processes{};
  const bool own_console = is_console(GetStdHandle(STD_INPUT_HANDLE)) && is_console(GetStdHandle(STD_OUTPUT_HANDLE)) &&
                           GetConsoleProcessList(processes.data(), processes.size()) == 1;
  return own_console && parent_is_explorer() ? std::make_unique<Explorer>() : nullptr;
}

}  // namespace aaslint::os

namespace aaslint {

using namespace os;

Kind RealStorage::kind_of(const std::string& path) const {
  const DWORD attributes = GetFileAttributesW(native(path).c_str());
  return attributes == INVALID_FILE_ATTRIBUTES ? Kind::absent : kind_from(attributes);
}

bool RealStorage::is_link(const std::string& path) const { return has_attribute(path, FILE_ATTRIBUTE_REPARSE_POINT); }

std::vector<Entry> RealStorage::list(const std::string& folder) const {
  WIN32_FIND_DATAW found{};
  HANDLE search = FindFirstFileExW(native(folder + "/*").c_str(), FindExInfoBasic, &found, FindExSearchNameMatch,
                                   nullptr, FIND_FIRST_EX_LARGE_FETCH);
  if (search == INVALID_HANDLE_VALUE && GetLastError() == ERROR_FILE_NOT_FOUND) return {};
  if (search == INVALID_HANDLE_VALUE) throw cannot_read("folder", last_error());
  const Handle closer(search, FindClose);
  std::vector<Entry> entries;
  do {
    Entry entry{narrow(static_cast<const wchar_t*>(found.cFileName)), kind_from(found.dwFileAttributes),
                (found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0};
    if (entry.name != "." && entry.name != "..") entries.push_back(std::move(entry));
  } while (FindNextFileW(search, &found) != 0);
  if (GetLastError() != ERROR_NO_MORE_FILES) throw cannot_read("folder", last_error());
  return entries;
}

std::unique_ptr<ByteSource> RealStorage::open(const std::string& path) const {
  Handle handle = open_handle(path, GENERIC_READ);
  if (handle) return std::make_unique<FileSource>(std::move(handle));
  const DWORD code = GetLastError();
  throw code == ERROR_FILE_NOT_FOUND || code == ERROR_PATH_NOT_FOUND ? no_such_path()
                                                                     : cannot_read("file", last_error());
}

std::string RealStorage::real_path(const std::string& path) const {
  const Handle handle = inspect(path);
  if (!handle) return path;
  const std::wstring real =
      fetch([&](wchar_t* out, DWORD size) { return GetFinalPathNameByHandleW(handle.get(), out, size, 0); });
  return real.empty() ? path : portable(real);
}

bool RealStorage::same_file(const std::string& one, const std::string& other) const {
  return same_node(inspect(one), inspect(other));
}

std::unique_ptr<Sink> RealStorage::create(const std::string& path) {
  // NUL, CON and named pipes all resolve to this prefix.
  if (native(path).starts_with(LR"(\\.\)")) return std::make_unique<StreamSink>(open_to_write(path, OPEN_EXISTING));
  const std::string target = real_path(path);
  return std::make_unique<AtomicSink>(target, target + '.' + std::to_string(GetCurrentProcessId()) + ".tmp");
}

bool RealStorage::is_read_only(const std::string& path) const { return has_attribute(path, FILE_ATTRIBUTE_READONLY); }

void RealStorage::write(const std::string& path, std::string_view bytes) {
  // Never through a link that has this name.
  DeleteFileW(native(path).c_str());
  const Handle file = open_handle(path, GENERIC_WRITE, CREATE_NEW);
  expect_changed(file && write_all(file.get(), bytes) && FlushFileBuffers(file.get()) != 0);
}

void RealStorage::rename(const std::string& from, const std::string& to) {
  expect_changed(replace(native(from), native(to)));
}

void RealStorage::remove(const std::string& path) {
  expect_changed((kind_of(path) == Kind::folder ? RemoveDirectoryW : DeleteFileW)(native(path).c_str()) != 0);
}

void RealStorage::make_folder(const std::string& path) {
  expect_changed(CreateDirectoryW(native(path).c_str(), nullptr) != 0);
}

Storage::Lock RealStorage::lock(const std::string& path) {
  Handle file = owned(CreateFileW(native(path).c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE, nullptr,
                                  OPEN_ALWAYS, 0, nullptr));
  expect_changed(file || GetLastError() == ERROR_SHARING_VIOLATION);
  return file ? Lock(std::move(file)) : nullptr;
}

}  // namespace aaslint
