#include "formats/writers/json_parts.hpp"

#include "core/advice/change.hpp"
#include "core/analysis/add_on_cost.hpp"
#include "core/analysis/controls.hpp"
#include "core/analysis/prefix_cost.hpp"
#include "core/report/identity.hpp"

namespace aaslint {

void write_identity(JsonWriter& json, const Avatar& avatar) {
  json.field("name", avatar.name).field("source", avatar.where.path());
}

void write_location(JsonWriter& json, const Location& where) {
  json.field_if_any("file", where.path());
  if (where.line > 0) json.field("line", where.line);
}

void write_budget(JsonWriter& json, std::string_view key, const Budget& budget, bool exact,
                  std::span<const int> range) {
  json.key(key).row([&] {
    json.field("limit", bit_limit)
        .field("used", budget.used)
        .field("requested", budget.requested)
        .field("free", budget.free());
    json.field("exact", exact)
        .field("floats", budget.floats)
        .field("ints", budget.ints)
        .field("bools", budget.bools)
        .field("bytes", budget.bytes());
    if (!range.empty()) json.list("range", range);
  });
}

void write_parameter(JsonWriter& json, const Registered& item) {
  json.field("name", item.name()).field("type", name_of(item.type())).field("default", item.parameter->default_value);
  json.field("status", name_of(item.status))
      .field("bits", item.bits)
      .field("inMenu", item.control != nullptr)
      .field("saveable", item.saveable())
      .field("origin", item.parameter->origin);
}

void write_avatar_facts(JsonWriter& json, const AvatarReport& report) {
  const Analysis& analysis = *report.analysis;
  const Registry& registry = analysis.registry;
  write_identity(json, analysis.avatar);
  json.field_if_any("id", identity_of(analysis.avatar).id);
  json.field("kind", name_of(analysis.avatar.kind)).field("product", analysis.avatar.product);
  if (const FileRef& controller = analysis.avatar.animator->controller) json.field("controller", controller->shown);
  json.field("verdict", name_of(report.verdict())).field("headline", report.headline());
  write_budget(json, "budget", registry.budget(), analysis.exact(), analysis.range());
  if (const auto& prediction = analysis.avatar.prediction) {
    json.key("prediction").row([&] {
      json.field("converter", prediction->converter).list("notes", prediction->notes);
    });
    if (prediction->vrchat_bits) json.field("vrchatBits", *prediction->vrchat_bits);
  }
  json.list("addOns", cost_by_add_on(registry), [&](const AddOnCost& cost) {
    json.row([&] { json.field("name", cost.name).field("bits", cost.bits).field("vrchatBits", cost.vrchat_bits); });
  });
  if (const auto& before = analysis.avatar.requested_before_add_ons)
    json.field("addOnBits", registry.budget().requested - *before);
  json.key("cckMeter").row([&] {
    json.field("bits", analysis.meter.bits).field("difference", analysis.meter.difference);
  });
  json.list("parameters", registry.all(),
            [&](const Registered& item) { json.row([&] { write_parameter(json, item); }); });
  json.list("menu", analysis.avatar.menu, [&](const MenuEntry& control) {
    json.row([&] {
      json.field("name", control.title())
          .field("machineName", control.machine_name)
          .field("type", name_of(control.type));
      if (control.defaults) json.list("defaults", std::span(*control.defaults).first(suffixes_of(control.type).size()));
      json.field("state", state_of(control, analysis).name());
    });
  });
  json.list("prefixes", cost_by_prefix(registry), [&](const PrefixCost& cost) {
    json.row([&] {
      json.field("prefix", cost.prefix)
          .field("parameters", cost.parameters)
          .field("used", cost.used)
          .field("requested", cost.requested);
    });
  });
  json.list("demoted", registry.demoted()).list("missing", registry.missing()).list("saveable", registry.saveable());
  json.field("hidden", report.hidden_count());
}

void write_diagnostics(JsonWriter& json, const Findings& findings, std::size_t first, std::string_view key) {
  json.list(key, findings, [&](const Finding& finding) {
    const std::size_t number = first + static_cast<std::size_t>(&leader_of(finding, findings) - findings.data());
    for (const Occurrence& item : finding.occurrences) {
      json.row([&] {
        json.field("rule", finding.rule->name)
            .field("severity", name_of(finding.level))
            .field("finding", number)
            .field_if_any("parameter", item.parameter)
            .field_if_any("subject", item.subject);
        if (item.bits > 0) json.field("bits", item.bits);
        json.field("message", item.message).field("help", finding.help);
        write_location(json, item.where);
        if (const auto& repair = item.repair)
          json.key("fix").row([&] { json.field("title", repair->title).field("accept", repair->needs_accepting); });
      });
    }
  });
}

void write_step_fields(JsonWriter& json, const Step& step) {
  json.field("parameter", step.parameter());
  json.list("parameters", step.parameters, [&](const Registered* item) { json.value(item->name()); });
  json.field("action", name_of(step.action)).field("saves", step.saves).field("safe", step.safe);
  const std::string loses = loss_of({&step, 1});
  loses.empty() ? json.key("loses").null() : json.field("loses", loses);
  json.field("title", title_of(step)).field("reason", step.reason);
}

void write_plan_fields(JsonWriter& json, const Plan& plan, bool exact) {
  write_budget(json, "before", plan.before, exact);
  write_budget(json, "after", plan.after, exact);
  json.field("fits", name_of(plan.fits)).field("outlook", plan.outlook).field_if_any("doubt", plan.doubt);
  json.field_if_any("onceSaved", plan.once_saved);
  json.field("stepsToFit", plan.steps_to_fit).field("stepCount", plan.steps.size());
  json.list("steps", plan.groups, [&](const StepGroup& group) {
    for (const Step& step : plan.steps_of(group)) {
      json.row([&] {
        write_step_fields(json, step);
        json.field("help", group.help);
      });
    }
  });
}

}  // namespace aaslint
