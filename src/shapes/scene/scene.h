// The scene shape: nodes, geometry, materials, collision shapes and clips. Z is up.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/report.h"
#include "shapes/scene/curves.h"
#include "shapes/scene/geometry.h"

namespace erfscope {

class Lookup;

// Into one of a scene's lists.
using Index = std::optional<uint32_t>;

struct Texture {
  std::string name;
  Bytes png;
};

enum class Opacity : uint8_t { kOpaque, kCutOut, kBlended };

inline constexpr std::array<float, 4> kUntextured = {0.42F, 0.42F, 0.42F, 1};

struct Material {
  std::string name;
  Index diffuse;
  Index normal;             // as in glTF, green is up
  Index specular_color;     // in RGB
  Index specular_strength;  // in alpha
  Index glow;
  std::array<float, 4> color = {1, 1, 1, 1};
  Opacity opacity = Opacity::kOpaque;
  float cutoff = 0.5F;
  bool is_two_sided = false;
  bool is_unlit = false;
};

// A joint takes a vertex to its own place in the world × its inverse bind × the vertex.
struct Joint {
  uint32_t node = 0;
  Matrix inverse_bind;
};

enum class PartKind : uint8_t { kGroup, kBone, kMesh, kCollision, kLight, kUsePoint, kHook, kEmitter, kMarker };

struct SceneNode {
  std::string name;
  PartKind kind = PartKind::kGroup;
  std::string detail;  // "capsule", "weapon trail"
  std::string path;    // in the tree of the document that was opened; empty for what comes from another
  Index parent;        // an earlier node
  Transform transform;
  Index geometry;
  Index material;
  std::vector<Joint> skin;
  bool is_hidden = false;
};

// A vector or a rotation that replaces the node's own.
struct Channel {
  uint32_t node = 0;
  Track track;
};

struct Clip {
  std::string name;  // of its file
  float length = 0;
  std::vector<Channel> channels;
  std::vector<std::string> unbound;   // tracks that match nothing in the model
  std::vector<std::string> unplayed;  // tracks of effect parameters
};

struct MissingPart {
  std::string name;
  std::string purpose;
};

inline constexpr std::string_view kMatchingOverlay = "*";

struct SceneOptions {
  std::string record;                   // the path of one of SceneSource::records(); without it, all are shown
  std::string overlay;                  // one of Scene::overlays, or kMatchingOverlay
  std::string clip;                     // one of Scene::open_clips, to be included whether it fits or not
  std::string model;                    // one of Scene::models
  const Curves* clip_curves = nullptr;  // stands in for the file that `clip` names
  bool has_textures = true;
  std::vector<uint32_t> hidden_nodes;  // they lose their geometry, as does all below them
};

struct Scene {
  std::vector<SceneNode> nodes;
  std::vector<Geometry> geometries;
  std::vector<Material> materials;
  std::vector<Texture> textures;
  std::vector<Clip> clips;
  std::vector<MissingPart> missing;
  Diagnostics diagnostics;
  bool faces_plus_y = false;  // where a figure looks; otherwise along -Y

  // What else could be chosen.
  std::vector<std::string> overlays;  // collision bodies to lay over a mesh
  std::string matching_overlay;       // the one that is named for the mesh
  std::vector<std::string> open_clips;
  std::vector<std::string> models;  // to play a clip on
  std::string model;                // the one that is shown

  uint32_t add_node(SceneNode node);
  // The geometry is mended. Nothing if it has no triangle.
  Index add_geometry(Geometry geometry, std::string_view name);
  Index add_material(Material material);
  // The node's name begins with "collision".
  uint32_t add_collision(SceneNode node);
  // A joint that repeats a node gets a new node below it. The mesh stays rigid if its weights need more joints.
  void set_skin(uint32_t mesh_node, std::vector<Joint> joints);
  void warn(std::string message);

  // Of every node, at rest.
  std::vector<Matrix> world_matrices() const;

 private:
  Indices joints_needed_;  // by geometry
};

// A part of a file that can be shown alone.
struct SceneRecord {
  std::string name;
  std::string_view collection;
  std::string path;
};

class SceneSource {
 public:
  virtual ~SceneSource() = default;
  virtual Result<Scene> build(Lookup& lookup, const SceneOptions& options) const = 0;
  // False where build() can only say why there is nothing to draw.
  virtual bool has_content() const { return true; }
  virtual std::vector<SceneRecord> records() const { return {}; }
  // How many of a clip's tracks would find their node.
  virtual uint32_t count_bound_tracks(const CurveSet& /*clip*/) const { return 0; }
};

std::shared_ptr<const SceneSource> nothing_to_draw(std::string reason);

}  // namespace erfscope
