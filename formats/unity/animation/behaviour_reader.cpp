#include "formats/unity/animation/behaviour_reader.hpp"

#include "formats/damage.hpp"

namespace aaslint::unity {
namespace {

std::string_view vrchat_class(const Reference& script) {
  if (script.guid != "67cc4cb7839cd3741b63733d5adf0442"_guid) return {};
  switch (script.id) {
    case -706344726: return "VRCAvatarParameterDriver";
    case -646210727: return "VRCAnimatorTrackingControl";
    case -453519674: return "VRCAnimatorLocomotionControl";
    case -1936262289: return "VRCAnimatorLayerControl";
    case 1852460640: return "VRCPlayableLayerControl";
    case 141706016: return "VRCAnimatorTemporaryPoseSpace";
    case 1859411423: return "VRCAnimatorPlayAudio";
    default: return "VRChat behaviour";
  }
}

class DriverTask {
 public:
  DriverTask(const Node& task, bool local_only, Behaviour& out) : task_(task), local_only_(local_only), out_(out) {}

  void read() {
    constexpr int set = 0;
    constexpr int floor = 14;
    constexpr int fractional_part = 15;
    constexpr int conditional = 25;
    const std::int64_t op = task_["op"].integer();
    const bool gives_truth = (op >= 8 && op <= 13) || op == 16 || op == 17;
    // The operands that an operator leaves unused hold stale names.
    const Behaviour::Task a = operand("a");
    if (op == set) return write(a);
    if (op == floor || op == fractional_part) return write({});
    const Behaviour::Task b = operand("b");
    if (op != conditional) return write({.use = {.values = gives_truth ? Values::zero_or_one() : Values{}}});
    write(b);
    write(operand("c"));
  }

 private:
  void add(Behaviour::Task task, const Node& name) {
    task.use.parameter = name.text();
    task.use.actor = Actor::animator_driver;
    task.use.wearer_only = local_only_;
    task.use.where.line = name.line();
    out_.tasks.push_back(std::move(task));
  }

  void write(Behaviour::Task task) {
    task.use.writes = true;
    add(std::move(task), task_["targetName"]);
  }

  /// Records the read, if it is one, and returns what the operand gives.
  Behaviour::Task operand(const std::string& letter) {
    constexpr int bool_type = 3;
    const std::int64_t source = task_[letter + "Type"].integer();
    const double value = task_[letter + "Value"].number();
    if (source == 0) return {.use = {.values = Values::exactly(value)}};
    if (source == 2) return {.use = {.values = Values::between(value, task_[letter + "Max"].number())}};
    const Node name = task_[letter + "Name"];
    add({}, name);
    return {.copies = task_[letter + "ParamType"].integer() == bool_type ? name.text() : ""};
  }

  Node task_;
  bool local_only_;
  Behaviour& out_;
};

}  // namespace

Behaviour read_behaviour(const Document& document) {
  const Node& fields = document.fields;
  const Reference script = fields["m_Script"].reference();
  Behaviour behaviour{.vrchat_class = vrchat_class(script), .line = document.line};
  if (script.guid != "6007a7c7844c4bcc994fd9111bf4d5a5"_guid && !(fields["EnterTasks"] && fields["ExitTasks"]))
    return behaviour;
  const Node exit_tasks = document.required("ExitTasks");
  if (document.is_last && exit_tasks.last_line() == fields.last_line() && exit_tasks.source() != "[]") {
    exit_tasks.each_item([](const Node& task) {
      if (!task["bName"]) throw cut_short("a driver's task is unfinished", task.last_line());
    });
  }
  const bool local_only = fields["localOnly"].integer() != 0;
  for (const Node& list : {fields["EnterTasks"], exit_tasks}) {
    list.each_item([&](const Node& task) { DriverTask(task, local_only, behaviour).read(); });
  }
  return behaviour;
}

}  // namespace aaslint::unity
