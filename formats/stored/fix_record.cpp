#include "formats/stored/fix_record.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text/unicode.hpp"
#include "formats/data/json_writer.hpp"
#include "formats/system/checksum.hpp"
#include "formats/system/paths.hpp"

namespace aaslint {
namespace {

const std::string& inner_path(const Value& value) {
  std::string framed = '/' + value.text() + '/';
  std::ranges::replace(framed, '\\', '/');
  if (paths::is_absolute(value.text()) || framed.find("/../") != std::string::npos || framed == "//")
    value.fail("This record of a fix names a path outside the project.", "Delete the folder that holds the record.");
  return value.text();
}

}  // namespace

std::string fingerprint_of(std::string_view bytes) { return fmt::format("{}:{:016x}", bytes.size(), checksum(bytes)); }

FixRecord read_fix_record(const Value& root) {
  root.expect_version_1();
  root.expect_keys({"schemaVersion", "files", "folders"});
  FixRecord record;
  for (const Value& item : root.at("files").items()) {
    item.expect_keys({"path", "before", "after"});
    FixRecord::File& file =
        record.files.emplace_back(FixRecord::File{inner_path(item.at("path")), {}, item.at("after").text()});
    if (const Value* before = item.find("before")) file.before = before->text();
  }
  for (const Value& item : root.at("folders").items()) record.folders.push_back(inner_path(item));
  return record;
}

std::string fix_record_text(const FixRecord& record) {
  for (const FixRecord::File& file : record.files) {
    // JSON could not give it back.
    if (!is_utf8(file.path))
      throw InputError("This file's name is not valid text.", "Rename it in Unity.", {file_shown_as(file.path)});
  }
  os::TextSink sink;
  Output out(sink);
  JsonWriter json(out);
  json.document([&] {
    json.list("files", record.files, [&](const FixRecord::File& file) {
      json.row([&] {
        json.field("path", file.path).field_if_any("before", file.before.value_or("")).field("after", file.after);
      });
    });
    json.list("folders", record.folders);
  });
  out.finish();
  return std::move(sink.text);
}

}  // namespace aaslint
