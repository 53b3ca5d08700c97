#include "core/runtime/curves.hpp"

#include <isa-l/crc.h>
#include <tsl/robin_set.h>

#include "core/text/name_map.hpp"

namespace aaslint {

std::uint32_t binding_hash(std::string_view name) {
  return crc32_gzip_refl(0, reinterpret_cast<const unsigned char*>(name.data()), name.size());
}

std::vector<bool> animated_by_clips(const Animator& animator) {
  NameSet<> names;
  tsl::robin_set<std::uint32_t> hashes;
  for (const graph::Graph& graph : animator.graphs) {
    std::vector<bool> seen(graph.names.size());
    for (const graph::Motion& motion : graph.motions) {
      if (motion.kind != graph::Motion::Kind::clip) continue;
      for (const graph::Name& curve : graph.names_of(motion)) {
        if (!seen[curve.text]) names.insert(graph.text(curve));
        seen[curve.text] = true;
      }
    }
    for (const graph::HashedCurve& curve : graph.hashed_curves) hashes.insert(curve.crc);
  }
  std::vector<bool> animated(animator.parameters.size());
  if (names.empty() && hashes.empty()) return animated;
  for (std::size_t i = 0; i < animated.size(); ++i) {
    const Parameter& parameter = animator.parameters[i];
    animated[i] =
        parameter.type == ParameterType::floating &&
        (names.contains(parameter.name) || (!hashes.empty() && hashes.contains(binding_hash(parameter.name))));
  }
  return animated;
}

}  // namespace aaslint
