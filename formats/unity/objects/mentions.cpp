#include "formats/unity/objects/mentions.hpp"

namespace aaslint::unity {

graph::Name MentionIndexer::intern(const Node& name) {
  const std::string_view text = name.text(scratch_);
  const auto [index, fresh] = known_.add(text, out_.names);
  if (fresh) out_.names.emplace_back(text);
  return {index, {.line = name.line()}};
}

graph::Name MentionIndexer::note(const Node& name, Mention::Role role) {
  const graph::Name noted = intern(name);
  if (name) {
    out_.all.push_back({noted.text, static_cast<std::uint32_t>(name.offset()),
                        static_cast<std::uint32_t>(name.source().size()), name.line(), role});
  }
  return noted;
}

void MentionIndexer::note_stale(const Node& name, Mention::Role role) {
  if (name.source().empty()) return;
  note(name, role);
  out_.all.back().stale = true;
}

}  // namespace aaslint::unity
