#include "formats/model/clips.h"

#include <algorithm>

#include "base/limits.h"

namespace erfscope {
namespace {

Floats posed(const ModelNode& node, const Track& track, size_t key, bool is_additive) {
  if (track.kind == TrackKind::kRotation) {
    const Quat turn = quat_at(track.values, 4 * key) * (is_additive ? node.transform.rotation : Quat());
    return {turn.x, turn.y, turn.z, turn.w};
  }
  // Keys are offsets from the rest position, except on the two nodes that carry the whole figure.
  const bool is_carrier = equals_ignoring_case(node.name, "GOB") || equals_ignoring_case(node.name, "GOD");
  const Vec3 place =
      vec3_at(track.values, 3 * key) + (is_carrier && !is_additive ? Vec3() : node.transform.translation);
  return {place.x, place.y, place.z};
}

// glTF needs times that start at 0 or later and rise.
Track pose_track(const ModelNode& node, const Track& track, bool is_additive) {
  Track pose = {.name = track.name, .kind = track.kind, .width = track.width};
  for (size_t key = 0; key < track.times.size(); ++key) {
    const float time = track.times[key];
    if (pose.times.empty() ? time >= 0 : time > pose.times.back())
      pose.add_key(time, posed(node, track, key, is_additive));
  }
  return pose;
}

bool moves(const ModelNode& node, const Track& track) {
  if (track.kind == TrackKind::kRotation) return true;
  // An emitter has other vectors, such as its acceleration.
  const std::string name = lower(track.name);
  return track.kind == TrackKind::kVector &&
         (node.kind != PartKind::kEmitter || name.ends_with("translation") || name.ends_with("position"));
}

}  // namespace

ClipBinder::ClipBinder(const std::vector<ModelNode>& nodes) : nodes_(nodes) {
  for (uint32_t index = 0; index < nodes.size(); ++index) {
    for (const std::string& name : nodes[index].exports) exports_.add(name, index);
    names_.add(nodes[index].name, index);
  }
}

Index ClipBinder::node_of(const Track& track) const {
  if (const Index exported = exports_.find(track.name)) return exported;
  const std::string_view suffix = track.kind == TrackKind::kRotation ? "_rotation" : "_translation";
  if (!ends_with_ignoring_case(track.name, suffix)) return {};
  return names_.find(std::string_view(track.name).substr(0, track.name.size() - suffix.size()));
}

Clip ClipBinder::bind(std::string_view name, const CurveSet& curves) const {
  Clip clip = {std::string(name), curves.length > 0 && curves.length < 1e9F ? curves.length : 0};
  NameTable driven;
  for (const Track& track : curves.tracks) {
    const Index node = node_of(track);
    if (!node) {
      clip.unbound.push_back(track.name);
      continue;
    }
    Track pose = moves(nodes_[*node], track) ? pose_track(nodes_[*node], track, curves.is_additive) : Track();
    if (pose.times.empty() || !driven.add(cat(*node, " ", track.width))) {
      clip.unplayed.push_back(track.name);
      continue;
    }
    clip.length = std::max(clip.length, pose.times.back());
    clip.channels.push_back({*node, std::move(pose)});
  }
  return clip;
}

void add_clips(Scene& scene, const std::vector<ModelNode>& nodes, Lookup& lookup, const SceneOptions& options) {
  scene.open_clips = lookup.names_with_extension("ani");
  for (std::string& name : lookup.names_with_extension("xml")) {
    if (ends_with_ignoring_case(name, ".ani.xml")) scene.open_clips.push_back(std::move(name));
  }
  const ClipBinder binder(nodes);
  const auto add = [&](const std::string& name, const Curves* curves, bool is_chosen) {
    const DocumentPtr file = curves == nullptr ? lookup.find(name) : nullptr;
    if (file) curves = file->curves.get();
    if (curves == nullptr || !curves->is_clip()) {
      if (is_chosen) scene.warn(cat(name, " cannot be read as an animation"));
      return;
    }
    Clip clip = binder.bind(name, curves->read()[0]);
    // Nearly every clip has a track for GOB, which nearly every model has.
    const bool fits = !clip.channels.empty() && clip.channels.size() + clip.unplayed.size() >= clip.unbound.size();
    if (is_chosen || fits) scene.clips.push_back(std::move(clip));
  };
  if (!options.clip.empty()) add(options.clip, options.clip_curves, true);
  if (options.clip_curves != nullptr) scene.open_clips.clear();
  if (scene.open_clips.size() > limits::kClipsTried) {
    scene.diagnostics.add({Severity::kNote, cat("more than the limit of ", limits::kClipsTried,
                                                " animations are open, so only a chosen one is included")});
    return;
  }
  for (const std::string& name : scene.open_clips) {
    if (!equals_ignoring_case(name, options.clip)) add(name, nullptr, false);
  }
}

}  // namespace erfscope
