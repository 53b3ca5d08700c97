#pragma once

#include <array>
#include <string_view>

#include "core/report/report.hpp"
#include "formats/system/output.hpp"

namespace aaslint {

void write_text(const Report& report, Output& out);
void write_json(const Report& report, Output& out);
void write_sarif(const Report& report, Output& out);
void write_github(const Report& report, Output& out);
void write_csv(const Report& report, Output& out);
void write_markdown(const Report& report, Output& out);
void write_html(const Report& report, Output& out);

struct ReportFormat {
  std::string_view name;
  void (*write)(const Report&, Output&);
};

/// The formats of `check`; the first is the default.
inline constexpr auto report_formats = std::to_array<ReportFormat>({
    {"text", write_text},
    {"json", write_json},
    {"sarif", write_sarif},
    {"github", write_github},
    {"csv", write_csv},
    {"markdown", write_markdown},
    {"html", write_html},
});

}  // namespace aaslint
