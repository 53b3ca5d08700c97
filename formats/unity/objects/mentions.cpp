#include "formats/unity/objects/mentions.hpp"

namespace aaslint::unity {

graph::Name MentionIndexer::intern(const Node& name) {
  const std::string_view text = name.text(scratch_);
  // The children of a blend tree mostly repeat one stale name.
  if (out_.names.empty() || out_.names[latest_] != text) {
    const auto [index, fresh] = known_.add(text, out_.names);
    if (fresh) out_.names.emplace_back(text);
    latest_ = index;
  }
  return {latest_, {.line = name.line()}};
}

graph::Name MentionIndexer::note(const Node& name, Mention::Role role) {
  const graph::Name noted = intern(name);
  if (name) {
    out_.all.push_back({noted.text, static_cast<std::uint32_t>(name.offset()),
                        static_cast<std::uint32_t>(name.source().size()), noted.where.line, role});
  }
  return noted;
}

void MentionIndexer::note_stale(const Node& name, Mention::Role role) {
  if (name.source().empty()) return;
  note(name, role);
  out_.all.back().stale = true;
}

}  // namespace aaslint::unity
