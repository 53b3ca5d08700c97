#include "cli/run.hpp"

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

int run_command(std::vector<std::string> arguments, Streams streams) {
  Invocation invocation = parse_command_line(std::move(arguments));
  if (!invocation.action) {
    streams.out.write(invocation.reply);
    return exit_clean;
  }
  Session session(std::move(invocation.options), streams);
  const int code = invocation.action(session);
  if (streams.leave != nullptr) streams.leave(code);
  return code;
}

}  // namespace

int exit_code_of(os::Sink& err, const std::function<int()>& work) {
  try {
    return work();
  } catch (const os::ClosedPipe&) {
    return exit_clean;
  } catch (const InputError& error) {
    return complain(error.problem(), err);
  } catch (const std::bad_alloc&) {
    return complain({"There is not enough memory.", "Check fewer files at once, or lower --jobs."}, err);
  } catch (const std::exception& error) {
    return complain(
        {std::string("aaslint failed: ") + error.what(), "Please report this, with the input if you can share it."},
        err);
  }
}

int run(std::vector<std::string> arguments, Streams streams) {
  if (!arguments.empty()) return exit_code_of(streams.err, [&] { return run_command(std::move(arguments), streams); });
  run({"--help"}, {streams.err, streams.err});
  return exit_trouble;
}

}  // namespace aaslint::cli
