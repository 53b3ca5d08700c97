#include "cli/run.hpp"

#include <algorithm>

#include "cli/commands.hpp"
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

int run_command(const std::function<Options()>& get_options, Streams streams) {
  try {
    Options options = get_options();
    if (options.command == nullptr) {
      streams.out.write(options.reply);
      return exit_clean;
    }
    Session session(std::move(options), streams);
    const int code = session.options().command(session);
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
  if (!arguments.empty()) return run_command([&] { return parse_options(std::move(arguments)); }, streams);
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
    code = run_command(
        [&] { return Options{.command = check_command.run, .paths = arguments, .format = "text", .also_html = page}; },
        streams);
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
