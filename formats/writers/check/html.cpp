#include <tsl/robin_map.h>

#include <algorithm>
#include <deque>
#include <string>
#include <vector>

#include "core/advice/editing.hpp"
#include "core/analysis/add_on_cost.hpp"
#include "core/analysis/controls.hpp"
#include "core/analysis/prefix_cost.hpp"
#include "core/report/explain.hpp"
#include "core/report/figures.hpp"
#include "core/report/finding_rows.hpp"
#include "core/report/plan_outline.hpp"
#include "core/text/name_map.hpp"
#include "formats/writers/check/writers.hpp"
#include "formats/writers/json_parts.hpp"
#include "html_page.hpp"
#include "version.hpp"

namespace aaslint {
namespace {

/// Writes what html/script/data.js describes.
class PageData {
 public:
  explicit PageData(Output& out) : json_(out, Escaping::script), live_(out.look.live) {}

  void write(const Report& report) {
    tsl::robin_map<const AvatarReport*, std::size_t> ranks;
    for (const AvatarReport* entry : report.worst_first()) ranks.emplace(entry, ranks.size());
    json_.document([&] {
      json_.field("version", version).field("live", live_).field("summary", report.summary());
      json_.list("avatars", report.avatars,
                 [&](const AvatarReport& entry) { json_.object([&] { avatar(entry, ranks.at(&entry)); }); });
      json_.list("outer", report.outer(), [&](const Finding& outer) { finding(outer); });
      json_.list("texts", texts_);
    });
  }

 private:
  std::size_t text_index(std::string_view text) {
    if (const auto known = indices_.find(text); known != indices_.end()) return known->second;
    indices_.emplace(texts_.emplace_back(text), indices_.size());
    return texts_.size() - 1;
  }

  void avatar(const AvatarReport& report, std::size_t rank) {
    const Analysis& analysis = *report.analysis;
    const Tally tally = report.tally();
    write_identity(json_, analysis.avatar);
    json_.field("kind", name_of(analysis.avatar.kind)).field("read", analysis.avatar.animator->read);
    json_.field("verdict", name_of(report.verdict())).field("headline", report.headline()).field("rank", rank);
    json_.field("tally", tally.text()).field("errors", tally.errors).field("warnings", tally.warnings);
    json_.field("hidden", report.hidden_count());
    budget(analysis);
    json_.list("findings", leaders(report.findings), [&](const Finding* leader) { finding(*leader); });
    int total = 0;
    json_.key("parameters").array([&] {
      explain_each(analysis,
                   [&](const Explanation& explanation) { json_.row([&] { parameter(explanation, total); }); });
    });
    json_.list("menu", analysis.avatar.menu,
               [&](const MenuEntry& entry) { json_.row([&] { control(entry, analysis); }); });
    json_.key("plan").object([&] { plan(analysis); });
  }

  void budget(const Analysis& analysis) {
    const Registry& registry = analysis.registry;
    write_budget(json_, "budget", registry.budget(), analysis.exact(), analysis.range());
    json_.field("figure", budget_phrase(registry.budget(), analysis.blind));
    json_.list("remarks", remarks_on_budget(analysis), [&](const Remark& remark) {
      json_.row([&] { json_.field("title", remark.title).field("text", remark.text); });
    });
    NameMap<int> in_vrchat;
    if (analysis.avatar.prediction) {
      for (const AddOnCost& cost : cost_by_add_on(registry)) in_vrchat.emplace(cost.name, cost.vrchat_bits);
    }
    shares("addOns", cost_by(registry, add_on_of), in_vrchat);
    shares("prefixes", cost_by_prefix(registry), {});
  }

  void shares(std::string_view key, const std::vector<PrefixCost>& costs, const NameMap<int>& in_vrchat) {
    json_.list(key, costs, [&](const PrefixCost& cost) {
      json_.row([&] {
        json_.field("name", cost.prefix).field("parameters", cost.parameters);
        json_.field("used", cost.used).field("requested", cost.requested);
        if (const auto there = in_vrchat.find(cost.prefix); there != in_vrchat.end())
          json_.field("vrchatBits", there->second);
      });
    });
  }

  void finding(const Finding& shown) {
    const FindingRows list = shown.is_group() ? rows_of(shown) : FindingRows();
    json_.object([&] {
      json_.field("rule", shown.rule->name).field("severity", name_of(shown.level)).field("message", shown.message());
      json_.field("help", shown.help).field("where", shown.where().text()).field("whole", shown.all_or_none);
      json_.list("rows", list.rows, [&](const FindingRow& row) {
        json_.row([&] {
          json_.field("subject", row.subject).list("parameters", row.parameters).field("detail", row.detail);
        });
      });
      json_.key("bare").array([&] {
        for (const std::string_view name : list.bare) json_.value(name);
        if (!shown.is_group() && !shown.occurrences[0].parameter.empty()) json_.value(shown.occurrences[0].parameter);
      });
    });
  }

  void parameter(const Explanation& explanation, int& total) {
    const Registered* item = explanation.declared;
    const Parameter undeclared;
    const Parameter& declaration = item != nullptr ? *item->parameter : undeclared;
    const int asks = item != nullptr && item->wants_sync() ? sync_cost(item->type()) : 0;
    total += asks;
    json_.field("name", explanation.name).field("status", explanation.status());
    json_.field("type", item != nullptr ? name_of(item->type()) : "");
    json_.field("order", item != nullptr ? explanation.analysis->registry.index_of(*item) + 1 : 0);
    json_.field("asks", asks).field("total", total).field("cost", cost_phrase({&item, 1}));
    json_.field("saved", item != nullptr && item->saveable()).field("where", declaration.where.text());
    json_.field("prefix", prefix_of(declaration)).field("addOn", add_on_of(declaration));
    const std::vector<std::string> about{explanation.reason, std::string(explanation.profile),
                                         std::string(explanation.meaning), explanation.declaration()};
    json_.list("about", about, [&](const std::string& text) {
      if (!text.empty()) json_.value(text_index(text));
    });
    uses("reads", explanation.reads);
    uses("writes", explanation.writes);
    json_.field("noReads", text_index(explanation.if_no_reads()))
        .field("noWrites", text_index(explanation.if_no_writes()));
  }

  void uses(std::string_view key, const std::vector<Use>& list) {
    json_.list(key, list, [&](const Use& use) {
      json_.array(
          [&] { json_.value(text_index(use_in_full(use))).value(text_index(use.where.path())).value(use.where.line); });
    });
  }

  void control(const MenuEntry& entry, const Analysis& analysis) {
    const auto bindings = analysis.registry.bindings_of(entry);
    const ControlState state = state_of(entry, analysis);
    std::vector<const Registered*> targets;
    for (const Binding& binding : bindings) targets.push_back(binding.target);
    json_.field("name", entry.title()).field("type", name_of(entry.type)).field("where", entry.where.text());
    json_.field("state", state.name()).field("reason", text_index(reason_for(state, analysis)));
    json_.field("cost", analysis.avatar.animator->read ? cost_phrase(targets) : "cost unknown");
    json_.list("parameters", bindings, [&](const Binding& binding) { json_.value(binding.name); });
  }

  void plan(const Analysis& analysis) {
    constexpr std::size_t most_at_first = 25;
    const Plan made = make_plan(analysis, families_);
    json_.field("fixable", made.fits == Fit::safely && is_fixable(analysis));
    json_.field("outlook", made.outlook).field("doubt", made.doubt).field("needed", made.steps_to_fit > 0);
    json_.field("onceSaved", made.once_saved);
    json_.field("shown", std::min(groups_worth_showing(made), most_at_first));
    json_.list("groups", made.groups, [&](const StepGroup& group) {
      const Step& first = made.steps[group.first];
      const std::size_t end = group.first + group.count;
      json_.row([&] {
        json_.field("title", group.title).list("parameters", names_in(made, group)).field("safe", first.safe);
        json_.field("loses", group.loses)
            .field("reason", first.reason)
            .field("help", help_by_hand(first, analysis.avatar));
        json_.field("saves", group.saves)
            .field("total", group.requested_after)
            .field("outcome", outcome_after(made, group));
        json_.field("stepsLeft", made.steps_to_fit - std::min(end, made.steps_to_fit));
      });
    });
  }

  JsonWriter json_;
  bool live_;
  Families families_;
  std::deque<std::string> texts_;
  NameMap<std::size_t> indices_;
};

}  // namespace

/// The page's script builds it from this data, and only ever sets text, so no name can become markup.
void write_html(const Report& report, Output& out) {
  out << html_page::before_data;
  PageData(out).write(report);
  out << html_page::after_data;
}

}  // namespace aaslint
