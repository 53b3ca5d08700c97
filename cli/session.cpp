#include "cli/session.hpp"

#include <algorithm>

#include "cli/output_guard.hpp"
#include "formats/system/paths.hpp"
#include "formats/writers/text_parts.hpp"

namespace aaslint::cli {

Session::Session(Options options, Streams streams) : options_(std::move(options)), streams_(streams) {
  loader_over(streams.storage);
}

Loader& Session::loader_over(Storage& storage) {
  const int jobs = std::clamp(options_.jobs.value_or(static_cast<int>(os::processor_count())), 1, 64);
  const bool full_paths =
      std::ranges::all_of(options_.paths, [](const std::string& path) { return paths::is_absolute(path); });
  return loaders_.emplace_back(options_, disks_.emplace_back(storage, static_cast<unsigned>(jobs), full_paths),
                               streams_.err);
}

void Session::write_to(os::Sink& sink, const std::function<void(Output&)>& writer) {
  const std::optional<int> columns = sink.terminal_width();
  Look look{.color = options_.color == "always", .every_parameter = options_.list_all, .live = options_.live};
  if (options_.color.value_or("auto") == "auto")
    look.color = columns && os::environment("NO_COLOR").empty() && os::environment("TERM") != "dumb";
  if (columns.value_or(0) > 0) look.width = static_cast<std::size_t>(std::clamp(*columns, 40, 120));
  try {
    Output out(sink, look);
    writer(out);
    out.finish();
  } catch (const os::ClosedPipe&) {
    // The reader has all that it wants, and the exit code still tells the verdict.
    reader_has_left_ = true;
  }
}

void Session::refuse_if_input(const std::string& path) {
  const auto is_same = [&](const std::string& given) {
    return streams_.storage.kind_of(given) == os::Kind::file && streams_.storage.same_file(given, path);
  };
  if (belongs_to_unity(disk(), os::full_path(path)) || disks_.front().has_read(path) ||
      std::ranges::any_of(options_.paths, is_same)) {
    throw InputError("The output would take the place of an input, or of another file of a Unity project.",
                     "Give it another name.", {file_shown_as(path)});
  }
}

void Session::write_file(const std::string& path, const std::function<void(Output&)>& writer) {
  refuse_if_input(path);
  try {
    write_to(*streams_.storage.create(path), writer);
  } catch (const InputError& error) {
    throw InputError(error.in(file_shown_as(path)));
  }
}

void Session::write(const std::function<void(Output&)>& writer) {
  if (!options_.output) return write_to(streams_.out, writer);
  write_file(*options_.output, writer);
}

bool Session::tell_of_unread(const Report& report) {
  if (report.fully_read()) return false;
  write_to(streams_.err, [&](Output& out) {
    Page page(out);
    for (const Finding& finding : report.reading_failures()) {
      if (told_.insert(finding.problem().key()).second) write_finding(page, finding);
    }
  });
  return true;
}

void Session::tell(std::string_view remark) {
  write_to(streams_.err, [&](Output& out) { Page(out).paragraph(remark); });
}

}  // namespace aaslint::cli
