#include "formats/unity/edit/draft.hpp"

#include <gtest/gtest.h>

#include "formats/unity/edit/identifiers.hpp"
#include "formats/unity/edit/spelling.hpp"
#include "formats/unity/yaml/scalar.hpp"

namespace aaslint::unity {
namespace {

std::string file_with(const std::string& fields) {
  return "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!114 &5\nMonoBehaviour:\n" + fields;
}

std::string with_crlf(const std::string& text) {
  std::string converted = "\xEF\xBB\xBF";
  for (const char letter : text) converted += letter == '\n' ? "\r\n" : std::string(1, letter);
  return converted;
}

/// Makes the same edits in a file with LF, and in one with CRLF and a BOM.
template <class Edit>
void expect_edited(const std::string& before, Edit edit, const std::string& after) {
  for (const bool windows : {false, true}) {
    Draft draft(windows ? with_crlf(file_with(before)) : file_with(before));
    edit(draft, draft.document(5));
    EXPECT_EQ(draft.result(), windows ? with_crlf(file_with(after)) : file_with(after));
  }
}

TEST(Spelling, QuotesOnlyWhatUnityQuotes) {
  EXPECT_EQ(spell("FT/v2/JawX"), "FT/v2/JawX");
  EXPECT_EQ(spell("-r"), "-r");
  EXPECT_EQ(spell("it's"), "it's");
  EXPECT_EQ(spell("#it's"), "'#it''s'");
  EXPECT_EQ(spell("Hat: on"), "'Hat: on'");
  EXPECT_EQ(spell("é尾🦊\"\n"), R"("\xE9\u5C3E\U0001F98A\"\n")");
}

TEST(Spelling, ReadsBack) {
  for (const char* text : {" a", "a ", "a:", "[]", "{}", "-", "- a", "'", "\"", "a #b", "\\", "\\é", "\t", "\x7f", "*"})
    EXPECT_EQ(decode_scalar(spell(text), 1), text);
}

TEST(Draft, SetsWrappedEmptyAndAbsentValues) {
  expect_edited(
      "  a: 'one\n    two'\n  b: \n  c:\n  d: {x: 1, y: 2}\n  e:\n  - f: 1\n",
      [](Draft& draft, const Element& fields) {
        for (const char* key : {"a", "a", "b", "c"}) draft.set(fields, key, "7");
        draft.set(fields["d"], "y", "7");
        draft.set(fields["e"].children.at(0), "g", "7");
      },
      "  a: 7\n  b: 7\n  c: 7\n  d: {x: 1, y: 7}\n  e:\n  - f: 1\n    g: 7\n");
}

TEST(Draft, KeepsListsWellFormed) {
  expect_edited(
      "  a: []\n  b:\n  - x: 1\n    y: 2\n  c:\n  - 1\n  - 2\n  d:\n  - e:\n    - 1\n",
      [](Draft& draft, const Element& fields) {
        draft.append(fields["a"], "- x: 1\n  y: 2\n");
        draft.set(fields["b"].children.at(0), "y", "3");
        draft.erase(fields["b"].children.at(0));
        draft.move_last(fields["c"].children.at(0));
        draft.append(fields["d"], "- e: []\n");
        draft.append(fields["d"].children.at(0)["e"], "- 2\n");
      },
      "  a:\n  - x: 1\n    y: 2\n  b: []\n  c:\n  - 2\n  - 1\n  d:\n  - e:\n    - 1\n    - 2\n  - e: []\n");
}

TEST(Draft, AddsDocumentsByAscendingId) {
  expect_edited(
      "  a: 1\n--- !u!1 &9\nB:\n  b: 1\n",
      [](Draft& draft, const Element& /*fields*/) {
        draft.add_document(1, 10, "D:\n  d: 1\n");
        draft.add_document(1, 7, "C:\n  c: 1\n");
      },
      "  a: 1\n--- !u!1 &7\nC:\n  c: 1\n--- !u!1 &9\nB:\n  b: 1\n--- !u!1 &10\nD:\n  d: 1\n");
}

TEST(Draft, NeverReusesAnId) {
  Draft draft(file_with("  a: 1\n--- !u!1 &" + std::to_string(id_from("state")) + "\nB:\n  b: 1\n"));
  EXPECT_NE(draft.new_id("state"), id_from("state"));
  EXPECT_EQ(draft.new_id("clip"), id_from("clip"));
}

TEST(Draft, RefusesEditsThatDisagree) {
  Draft draft(file_with("  a: 1\n"));
  draft.set(draft.document(5), "a", "2");
  draft.set(draft.document(5), "a", "3");
  EXPECT_THROW(static_cast<void>(draft.result()), std::logic_error);
}

}  // namespace
}  // namespace aaslint::unity
