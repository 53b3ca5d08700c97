#include "cli/run.hpp"

#include <algorithm>

#include "cli/check.hpp"
#include "cli/command_line.hpp"
#include "cli/session.hpp"
#include "formats/writers/page.hpp"

namespace aaslint::cli {
namespace {

int complain(const Problem& problem, os::Sink& err) {
  try {
    Output out(err, {.width = std::string::npos});
    Page page(out);
    page.line({{"error: "}, {problem.where.file ? problem.where.text() + ": " : ""}, {problem.cause}});
    page.line({{" help: "}, {problem.cure}});
    out.finish();
  } catch (const std::exception&) {
    // There is nowhere left to say it.
  }
  return exit_trouble;
}

int run_command(const std::function<Invocation()>& get_invocation, Streams streams) {
  try {
    Invocation invocation = get_invocation();
    if (!invocation.action) {
      streams.out.write(invocation.reply);
      return exit_clean;
    }
    Session session(std::move(invocation.options), streams);
    const int code = invocation.action(session);
    if (streams.leave != nullptr) streams.leave(code);
    return code;
  } catch (const os::ClosedPipe&) {
    return exit_clean;
  } catch (const InputError& error) {
    return complain(error.problem(), streams.err);
  } catch (const std::bad_alloc&) {
    return complain({"There is not enough memory.", "Check fewer files at once, or lower --jobs."}, streams.err);
  } catch (const std::exception& error) {
    return complain(
        {std::string("aaslint failed: ") + error.what(), "Please report this, with the input if you can share it."},
        streams.err);
  }
}

}  // namespace

int run(std::vector<std::string> arguments, Streams streams) {
  if (!arguments.empty()) return run_command([&] { return parse_command_line(std::move(arguments)); }, streams);
  run({"--help"}, {streams.err, streams.err});
  return exit_trouble;
}

int run_dropped(std::vector<std::string> arguments, Streams streams, const os::Desktop& desktop) {
  int code = exit_trouble;
  if (arguments.empty()) {
    streams.out.write(
        "Drag an avatar's Unity project folder, prefab, scene or .unitypackage,\nand drop it on aaslint.exe.\n");
  } else {
    const std::string page = desktop.scratch_file(".html");
    const auto check = [&](Session& session) { return run_check(session, {.also_html = page}); };
    code = run_command([&] { return Invocation{check, {.paths = arguments, .format = "text"}}; }, streams);
    if (streams.storage.kind_of(page) == os::Kind::file) {
      streams.out.write("\nThe report opens in your browser. It is saved as\n" + page + '\n');
      desktop.show(page);
    }
  }
  streams.out.write("\nPress Enter to close this window.\n");
  desktop.wait_for_enter();
  return code;
}

}  // namespace aaslint::cli
