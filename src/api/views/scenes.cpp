// What the 3D view and the curves view ask.
#include "api/common.h"
#include "formats/scene_export.h"

namespace erfscope::api {

// The parts of a file that can be shown one at a time. Most files have none.
Result<std::vector<SceneRecord>> scene_records(Session& session, const Target& target) {
  const DocumentPtr document = TRY(session.documents.open(target.address));
  return document->scene ? document->scene->records() : std::vector<SceneRecord>();
}
QUERY(scene_records);

// See SceneOptions.
struct SceneChoices {
  std::optional<std::string> record;
  std::optional<std::string> overlay;
  std::optional<std::string> clip;
  std::optional<std::string> model;
  Flag without_textures;
  std::optional<std::vector<uint32_t>> hidden_nodes;
};

struct SceneRequest {
  ResourceId address;
  Spread<SceneChoices> choices;
};

// It has the same number as its node in the GLB, and comes after its parent.
struct ShownNode {
  std::string name;
  PartKind kind = PartKind::kGroup;
  std::string detail;
  std::string path;
  Index parent;
  Flag hidden;
  std::optional<size_t> vertices;
  std::optional<size_t> triangles;
  std::optional<std::string> material;
};

struct ShownClip {
  std::string name;
  float length = 0;
  size_t channels = 0;
  std::vector<std::string> unbound;   // tracks that match nothing in the model
  std::vector<std::string> unplayed;  // tracks of effect parameters
};

// See Scene.
struct ShownScene {
  Binary bytes;  // the GLB
  std::vector<MissingPart> missing;
  std::vector<Remark> diagnostics;
  bool faces_plus_y = false;
  std::vector<std::string> open_clips;
  std::vector<std::string> overlays;
  std::string matching_overlay;
  std::vector<std::string> models;
  std::string model;
  std::vector<ShownNode> nodes;
  std::vector<ShownClip> clips;
};

Result<ShownScene> scene(Session& session, const SceneRequest& request) {
  const DocumentPtr document = TRY(session.documents.open(request.address));
  const SceneChoices& chosen = request.choices;
  GameLookup lookup(session, request.address);
  auto [glb, built] = TRY(export_glb(
      *document, lookup,
      {chosen.record.value_or(""), chosen.overlay.value_or(""), chosen.clip.value_or(""), chosen.model.value_or(""),
       nullptr, !chosen.without_textures, chosen.hidden_nodes.value_or(std::vector<uint32_t>())}));
  ShownScene shown{{std::move(glb)},       built.missing,    remarks_of(built.diagnostics),
                   built.faces_plus_y,     built.open_clips, built.overlays,
                   built.matching_overlay, built.models,     built.model};
  for (const SceneNode& node : built.nodes) {
    ShownNode& part =
        shown.nodes.emplace_back(node.name, node.kind, node.detail, node.path, node.parent, node.is_hidden);
    if (node.geometry) part.vertices = built.geometries[*node.geometry].vertex_count();
    if (node.geometry) part.triangles = built.geometries[*node.geometry].triangle_count();
    if (node.material) part.material = built.materials[*node.material].name;
  }
  for (const Clip& clip : built.clips)
    shown.clips.push_back({clip.name, clip.length, clip.channels.size(), clip.unbound, clip.unplayed});
  return shown;
}
QUERY(scene);

// A clip is one set. Otherwise each set is an emitter.
struct CurveSets {
  bool is_clip = false;
  std::vector<CurveSet> sets;
};

Result<CurveSets> curves(Session& session, const Target& target) {
  const DocumentPtr document = TRY(session.documents.open(target.address));
  if (!document->curves) return fail(ErrorKind::kInvalid, "it has no animation tracks or emitters");
  return CurveSets{document->curves->is_clip(), document->curves->read()};
}
QUERY(curves);

}  // namespace erfscope::api
