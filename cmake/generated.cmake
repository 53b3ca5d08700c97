set(generated ${PROJECT_BINARY_DIR}/generated)

file(CONFIGURE OUTPUT ${generated}/version.hpp CONTENT [[
#pragma once
#include <string_view>
namespace aaslint {
inline constexpr std::string_view version = "@PROJECT_VERSION@";
}
]] @ONLY)

# The HTML report: its style and script go into the page, which is then split where the data belongs.
set(html ${PROJECT_SOURCE_DIR}/formats/writers/check/html)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${html}/report.html ${html}/report.css ${html}/report.js)
file(READ ${html}/report.html page)
file(READ ${html}/report.css style)
file(READ ${html}/report.js script)
string(REPLACE "/* report.css */" "${style}" page "${page}")
string(REPLACE "/* report.js */" "${script}" page "${page}")
string(REPLACE "/* data */" ")page\";\ninline constexpr std::string_view after_data = R\"page(" page "${page}")
file(CONFIGURE OUTPUT ${generated}/html_page.hpp CONTENT [[
#pragma once
#include <string_view>
namespace aaslint::html_page {
inline constexpr std::string_view before_data = R"page(@page@)page";
}
]] @ONLY)
