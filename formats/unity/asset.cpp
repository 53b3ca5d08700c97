#include "formats/unity/asset.hpp"

#include <algorithm>
#include <future>
#include <utility>

#include "core/model/limits.hpp"
#include "formats/system/parallel.hpp"
#include "formats/unity/animation/object_reader.hpp"
#include "formats/unity/components/list.hpp"
#include "formats/unity/scene/object_reader.hpp"
#include "formats/unity/yaml/classes.hpp"

namespace aaslint::unity {
namespace {

class AssetReader final : public DocumentVisitor {
 public:
  /// `earlier` tells when each part before this one has been read.
  AssetReader(AssetFile& file, AnimationReader& animation, SceneReader& scene,
              std::span<const std::shared_future<void>> earlier = {})
      : file_(file), animation_(animation), scene_(scene), earlier_(earlier) {}

  bool wants(const Header& header) override {
    scene_.notice(header);
    return SceneReader::reads(header) ||
           (!header.stripped && (AnimationReader::reads(header.class_id) || header.class_id == classes::script));
  }

  void visit(const Document& document) override {
    bool is_animation = AnimationReader::reads(document.class_id);
    if (document.class_id == classes::script) {
      document.expect_if_last("m_Script");
      is_animation = document.fields["m_GameObject"].reference().is_null();
      if (is_animation && scene_.read_asset(document)) return;
    }
    if (is_animation) {
      // Names are numbered as they come, so the parts of a file take turns. Scenes hold few such objects.
      for (const std::shared_future<void>& part : std::exchange(earlier_, {})) part.wait();
      animation_.read(document);
    } else {
      scene_.read(document);
    }
  }

  [[nodiscard]] bool wants_keyframes() const override { return false; }

  void visit_foreign(std::string_view start) override {
    file_.is_wasm_source = start.substr(0, start.find('\0')).find("WasmBehaviour") != std::string_view::npos;
  }

 private:
  AssetFile& file_;
  AnimationReader& animation_;
  SceneReader& scene_;
  std::span<const std::shared_future<void>> earlier_;
};

/// `read` gives the readers the file's documents, and returns the problem of a file that is not Unity's text.
template <class Read>
std::unique_ptr<AssetFile> assemble(std::uint64_t size, Read read) {
  auto file = std::make_unique<AssetFile>();
  try {
    AnimationReader animation(file->animation);
    SceneReader scene(file->scene, known_components(), size);
    file->problem = read(*file, animation, scene);
    file->foreign = file->problem.has_value();
    scene.finish();
  } catch (const InputError& error) {
    file = std::make_unique<AssetFile>();
    file->problem = error.problem();
  }
  return file;
}

std::unique_ptr<AssetFile> read_whole(ByteSource& source) {
  return assemble(source.size().value_or(0), [&](AssetFile& file, AnimationReader& animation, SceneReader& scene) {
    AssetReader reader(file, animation, scene);
    std::optional<Problem> foreign = read_documents(source, reader);
    scene.sort();
    return foreign;
  });
}

/// Each part but the first has lists of its own, until all are read.
struct PartReading {
  SceneObjects objects;
  std::optional<SceneReader> scene;
  std::optional<Problem> foreign;
  std::promise<void> done;
};

std::optional<Problem> read_in_parts(const RandomAccessSource& source, unsigned threads, AssetFile& file,
                                     AnimationReader& animation, SceneReader& scene) {
  const std::vector<FilePart> parts = divide(source, threads);
  std::vector<PartReading> readings(parts.size());
  std::vector<std::shared_future<void>> ends;
  ends.reserve(parts.size());
  for (PartReading& reading : readings) ends.emplace_back(reading.done.get_future());
  parallel_for(parts.size(), threads, [&](std::size_t i) {
    PartReading& reading = readings[i];
    // Its end wakes the later parts, however this one ends.
    const std::promise<void> done = std::move(reading.done);
    SliceSource slice(source, parts[i].start.offset, parts[i].end);
    SceneReader& own = i == 0 ? scene : reading.scene.emplace(reading.objects, known_components(), *slice.size());
    AssetReader reader(file, animation, own, std::span(ends).first(i));
    reading.foreign = read_documents(slice, reader, parts[i]);
    own.sort();
  });
  for (PartReading& reading : readings) {
    if (reading.scene) scene.absorb(*reading.scene, threads);
  }
  return readings.front().foreign;
}

}  // namespace

unsigned threads_for(std::uint64_t size, unsigned jobs) {
  constexpr std::uint64_t least_part = 2U << 20U;
  // The parts are joined one after another, which takes longer than more threads would save.
  constexpr unsigned most_parts = 6;
  return static_cast<unsigned>(
      std::clamp<std::uint64_t>(size / least_part, 1, std::min(free_threads(jobs), most_parts)));
}

std::unique_ptr<AssetFile> read_asset(ByteSource& source, unsigned threads) {
  const std::uint64_t size = source.size().value_or(0);
  const auto* divisible = threads > 1 ? dynamic_cast<const RandomAccessSource*>(&source) : nullptr;
  if (divisible == nullptr || size == 0 || size > limits::asset_bytes) return read_whole(source);
  auto file = assemble(size, [&](auto&... targets) { return read_in_parts(*divisible, threads, targets...); });
  if (!file->problem) return file;
  // Which of several faults is met first would depend on the parts.
  SliceSource again(*divisible, 0, size);
  return read_whole(again);
}

}  // namespace aaslint::unity
