#include "formats/unity/animation/linker.hpp"

#include <fmt/format.h>

#include "formats/damage.hpp"
#include "formats/unity/yaml/classes.hpp"

namespace aaslint::unity {

void Linker::report(const AssetFile* file, const InputError& error) {
  if (reported_.insert(file).second) out_.problems.push_back(error.in(file->name));
}

Target Linker::follow(const Origin& origin) {
  const Reference& reference = origin.link.target;
  if (reference.is_null()) return {};
  Target target{origin.file};
  if (!reference.guid.empty()) {
    const Resolved*& known = resolved_[reference.guid];
    if (known == nullptr) known = &store_.resolve(reference.guid);
    const Resolved& resolved = *known;
    if (const Problem* problem = resolved.problem()) {
      if (reported_.insert(problem).second) out_.problems.push_back(*problem);
      return {.failed = true};
    }
    if (resolved.twin && reported_.insert(&resolved).second) {
      out_.twin_assets.push_back({reference.guid.text(), resolved.twin->shown, {resolved.file->name}});
    }
    target.file = resolved.file;
    target.trace = resolved.trace.get();
    if (target.file == nullptr || target.file->is_model) return target;
  }
  target.object = target.file->animation.find(reference.id);
  if (target.object != nullptr) return target;
  if (reference.guid.empty()) {
    report(target.file,
           cut_short(fmt::format("it refers to its object {}, which is not there", reference.id), origin.link.line));
    target.failed = true;
  } else if (reference.id % classes::main_object_factor == 0) {
    report(target.file, cut_short("its main object is not there"));
    target.failed = true;
  }
  return target;
}

void Linker::lacks(const Origin& origin, const Target& target, std::string_view what) {
  const Guid& guid = origin.link.target.guid;
  if (target.failed) return;
  if (target.file != nullptr) {
    report(origin.file,
           damaged(fmt::format("a reference that should lead to a {} leads elsewhere", what), origin.link.line));
  } else if (target.trace != nullptr) {
    out_.problems.push_back(*target.trace);
  } else if (absent_.insert(guid).second) {
    out_.problems.push_back(
        {fmt::format("The {} with GUID {} is absent: it is not in {}.", what, guid.text(), store_.where_it_looked()),
         "Import the package that holds it, or name the Unity project with `--project`.", origin.where()});
  }
}

}  // namespace aaslint::unity
