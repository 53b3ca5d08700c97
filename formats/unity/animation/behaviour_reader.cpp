#include "formats/unity/animation/behaviour_reader.hpp"

#include <array>

#include "formats/damage.hpp"

namespace aaslint::unity {
namespace {

using Role = Mention::Role;
using Kind = graph::Operand::Kind;
using Result = graph::Task::Result;

constexpr std::string_view vrchat_driver = "VRCAvatarParameterDriver";

std::string_view vrchat_class(const Reference& script) {
  if (script.guid != "67cc4cb7839cd3741b63733d5adf0442"_guid) return {};
  switch (script.id) {
    case -706344726: return vrchat_driver;
    case -646210727: return "VRCAnimatorTrackingControl";
    case -453519674: return "VRCAnimatorLocomotionControl";
    case -1936262289: return "VRCAnimatorLayerControl";
    case 1852460640: return "VRCPlayableLayerControl";
    case 141706016: return "VRCAnimatorTemporaryPoseSpace";
    case 1859411423: return "VRCAnimatorPlayAudio";
    default: return "VRChat behaviour";
  }
}

/// The type "none" reads 0 and writes nothing of use, as a trigger does.
ParameterType stored_type(const Node& type) {
  using enum ParameterType;
  static constexpr std::array types{trigger, floating, integer, boolean};
  const auto number = static_cast<std::uint64_t>(type.integer());
  return number < types.size() ? types.at(number) : trigger;
}

graph::Operand read_operand(const Node& task, const std::string& letter, MentionIndexer& mentions) {
  const std::int64_t source = task[letter + "Type"].integer();
  const Node name = task[letter + "Name"];
  if (source != 0 && source != 2) {
    return {.kind = Kind::parameter,
            .parameter = mentions.note(name, Role::driver_operand),
            .stored_type = stored_type(task[letter + "ParamType"])};
  }
  mentions.note_stale(name, Role::driver_operand);
  return {source == 0 ? Kind::constant : Kind::random, task[letter + "Value"].number(), task[letter + "Max"].number()};
}

graph::Task read_task(const Node& item, MentionIndexer& mentions) {
  constexpr int set = 0;
  constexpr int floor = 14;
  constexpr int fractional_part = 15;
  constexpr int conditional = 25;
  const std::int64_t op = item["op"].integer();
  graph::Task task{mentions.note(item["targetName"], Role::driver_target), stored_type(item["targetType"]),
                   Result::number};
  if (op == set) task.result = Result::first;
  if ((op >= 8 && op <= 13) || op == 16 || op == 17) task.result = Result::truth;
  if (op == conditional) task.result = Result::choice;
  std::size_t used = op == conditional ? 3 : 2;
  if (op == set || op == floor || op == fractional_part) used = 1;
  for (const std::string letter : {"a", "b", "c"}) {
    if (task.operands.size() < used) {
      task.operands.push_back(read_operand(item, letter, mentions));
    } else {
      mentions.note_stale(item[letter + "Name"], Role::driver_operand);
    }
  }
  return task;
}

graph::Task read_vrchat_task(const Node& item, MentionIndexer& mentions) {
  constexpr int add = 1;
  constexpr int random = 2;
  constexpr int copy = 3;
  const std::int64_t type = item["type"].integer();
  graph::Task task{.target = mentions.note(item["name"], Role::vrchat_driver)};
  if (type == copy) {
    if (item["convertRange"].integer() != 0) task.result = Result::number;
    task.operands = {{.kind = Kind::parameter, .parameter = mentions.note(item["source"], Role::vrchat_driver)}};
    return task;
  }
  mentions.note_stale(item["source"], Role::vrchat_driver);
  task.operands = {type == random ? graph::Operand{Kind::random, item["valueMin"].number(), item["valueMax"].number()}
                                  : graph::Operand{Kind::constant, item["value"].number()}};
  if (type == add) {
    task.result = Result::number;
    task.operands.push_back({.kind = Kind::parameter, .parameter = task.target});
  }
  return task;
}

/// Body Control has the same two lists, with tasks that touch no parameter.
bool is_animator_driver(const Reference& script, const Node& fields) {
  if (script.guid == animator_driver_script) return true;
  if (!fields["EnterTasks"] || !fields["ExitTasks"]) return false;
  bool names_targets = true;
  for (const std::string_view list : {"EnterTasks", "ExitTasks"})
    fields[list].each_item([&](const Node& task) { names_targets = names_targets && task["targetName"]; });
  return names_targets;
}

}  // namespace

graph::Behaviour read_behaviour(const Document& document, MentionIndexer& mentions) {
  const Node& fields = document.fields;
  const Reference script = fields["m_Script"].reference();
  graph::Behaviour behaviour{.vrchat_class = vrchat_class(script), .where = {.line = document.line}};
  if (behaviour.vrchat_class == vrchat_driver) {
    behaviour.local_only = fields["localOnly"].integer() != 0;
    fields["parameters"].each_item(
        [&](const Node& task) { behaviour.tasks.push_back(read_vrchat_task(task, mentions)); });
  }
  if (!is_animator_driver(script, fields)) return behaviour;
  const Node exit_tasks = document.required("ExitTasks");
  if (document.is_last && exit_tasks.last_line() == fields.last_line() && exit_tasks.source() != "[]") {
    exit_tasks.each_item([](const Node& task) {
      if (!task["bName"]) throw cut_short("a driver's task is unfinished", task.last_line());
    });
  }
  behaviour.local_only = fields["localOnly"].integer() != 0;
  for (const Node& list : {fields["EnterTasks"], exit_tasks}) {
    list.each_item([&](const Node& task) { behaviour.tasks.push_back(read_task(task, mentions)); });
  }
  return behaviour;
}

}  // namespace aaslint::unity
