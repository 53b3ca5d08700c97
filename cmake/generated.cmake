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
set(style_files page parts picture print)
set(script_files data elements address lists search findings budget plan detail avatar batch live main)
list(TRANSFORM style_files REPLACE ".+" "${html}/style/\\0.css")
list(TRANSFORM script_files REPLACE ".+" "${html}/script/\\0.js")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${html}/report.html ${style_files} ${script_files})
file(READ ${html}/report.html page)
foreach(part style script)
  set(joined "")
  foreach(path ${${part}_files})
    file(READ ${path} text)
    string(APPEND joined "${text}")
  endforeach()
  string(REPLACE "/* ${part} */" "${joined}" page "${page}")
endforeach()
string(REPLACE "/* data */" ")page\";\ninline constexpr std::string_view after_data = R\"page(" page "${page}")
file(CONFIGURE OUTPUT ${generated}/html_page.hpp CONTENT [[
#pragma once
#include <string_view>
namespace aaslint::html_page {
inline constexpr std::string_view before_data = R"page(@page@)page";
}
]] @ONLY)
