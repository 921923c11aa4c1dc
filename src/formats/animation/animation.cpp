#include "formats/animation/animation.h"

#include "base/limits.h"
#include "formats/animation/binary_clip.h"
#include "formats/animation/source_clip.h"
#include "formats/gff/gff.h"
#include "formats/toolset_xml/elements.h"
#include "formats/xml/xml.h"
#include "shapes/scene/scene.h"
#include "text/numbers.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

CurveSet read_clip(const Document& document, bool with_keys) {
  return is_xml(document) ? read_source_clip(document, with_keys) : read_binary_clip(document, with_keys);
}

// A clip as curves, and as the scene of a model that plays it.
class ClipSource final : public Curves, public SceneSource {
 public:
  explicit ClipSource(const Document& document) : document_(document) {}

  bool is_clip() const override { return true; }
  std::vector<CurveSet> read() const override { return {read_clip(document_, true)}; }
  Result<Scene> build(Lookup& lookup, const SceneOptions& options) const override;

 private:
  std::string best_model(Lookup& lookup, const std::vector<std::string>& models) const;

  const Document& document_;
};

std::string ClipSource::best_model(Lookup& lookup, const std::vector<std::string>& models) const {
  const CurveSet clip = read_clip(document_, true);
  std::string best;
  uint32_t most_bound = 0;
  for (const std::string& name : models) {
    const DocumentPtr model = models.size() <= limits::kModelsTried ? lookup.find(name) : nullptr;
    const uint32_t bound = model && model->scene ? model->scene->count_bound_tracks(clip) : 0;
    if (bound <= most_bound) continue;
    best = name;
    most_bound = bound;
  }
  return best;
}

Result<Scene> ClipSource::build(Lookup& lookup, const SceneOptions& options) const {
  std::vector<std::string> models = lookup.names_with_extension("mmh");
  for (std::string& name : lookup.names_with_extension("xml")) {
    if (ends_with_ignoring_case(name, ".mmh.xml")) models.push_back(std::move(name));
  }
  if (models.empty()) return fail(ErrorKind::kNotFound, "an animation needs a model to play on, and no MMH is open");

  Scene scene;
  const std::string name = options.model.empty() ? best_model(lookup, models) : options.model;
  if (!name.empty()) {
    const DocumentPtr model = lookup.find(name);
    const bool is_model = model && model->scene && !(model->curves && model->curves->is_clip());
    if (!is_model) return fail(ErrorKind::kNotFound, name, " cannot be read as a model");
    scene = TRY(model->scene->build(lookup, {.clip = std::string(file_name_of(document_.name)), .clip_curves = this}));
    for (SceneNode& node : scene.nodes) node.path.clear();
  }
  if (name.empty() && models.size() > limits::kModelsTried)
    scene.diagnostics.add({Severity::kNote, cat("more than the limit of ", limits::kModelsTried,
                                                " models are open, so one has to be chosen")});
  scene.models = std::move(models);
  scene.model = name;
  return scene;
}

Status read(Document& document) {
  if (is_xml(document)) check_source_clip(document);
  const CurveSet clip = read_clip(document, false);
  document.facts.add("length", cat(shortest(clip.length), " s"));
  document.facts.add_count("tracks", clip.tracks.size());
  const auto source = std::make_shared<ClipSource>(document);
  document.curves = source;
  document.scene = source;
  return {};
}

}  // namespace

const Format kAnimationFormat = {
    [](const Document& document) { return is_gff4(document, "ANI") || is_toolset_xml(document, "Animation", "ani"); },
    read};

}  // namespace erfscope
