#include "shapes/scene/glb.h"

#include <algorithm>
#include <cmath>

#include "base/writer.h"

namespace erfscope {
namespace {

constexpr uint32_t kUint16 = 5123;
constexpr uint32_t kUint32 = 5125;
constexpr uint32_t kFloat = 5126;
constexpr uint32_t kVertexBuffer = 34962;
constexpr uint32_t kIndexBuffer = 34963;
constexpr std::string_view kSpecular = "KHR_materials_specular";
constexpr std::string_view kUnlit = "KHR_materials_unlit";

// One of glTF's top-level arrays, which may not be written empty.
struct List {
  Json json;
  uint32_t count = 0;

  Json& add() {
    if (count++ == 0) json.begin_array();
    return json.begin_object();
  }
  void write(Json& parent, std::string_view name) {
    if (count > 0) parent.key(name).raw(json.end_array().take());
  }
};

template <typename T>
ByteView bytes_of(const std::vector<T>& numbers) {
  return {reinterpret_cast<const uint8_t*>(numbers.data()), numbers.size() * sizeof(T)};
}

void write_numbers(Json& json, std::string_view name, std::initializer_list<float> numbers) {
  json.member(name, Floats(numbers));
}

void write_texture(Json& json, std::string_view name, Index texture) {
  if (texture) json.key(name).begin_object().member("index", texture).end_object();
}

class GlbWriter {
 public:
  explicit GlbWriter(const Scene& scene) : scene_(scene) {}
  Bytes write(std::string_view name);

 private:
  // The two forms of a geometry's "attributes" object.
  struct Primitive {
    std::string rigid;
    std::string skinned;
    uint32_t indices = 0;
  };

  uint32_t add_view(ByteView bytes, uint32_t target = 0);
  Json& begin_accessor(ByteView bytes, uint32_t component, size_t count, size_t width, uint32_t target);
  uint32_t add_floats(const Floats& numbers, size_t width, uint32_t target = 0, bool with_bounds = false);
  Primitive add_primitive(const Geometry& geometry);
  void add_material(const Material& material, bool has_uvs);
  uint32_t material_of(const SceneNode& node);
  uint32_t add_mesh(const SceneNode& node);
  uint32_t add_skin(const std::vector<Joint>& skin);
  void add_node(const SceneNode& node, const Indices& children);
  void add_animation(const Clip& clip);
  std::string describe();

  const Scene& scene_;
  Writer binary_;
  List views_, accessors_, images_, textures_, materials_, meshes_, skins_, nodes_, animations_;
  std::vector<Primitive> primitives_;
  std::vector<Index> material_numbers_;  // two for each material: without and with texture coordinates
  bool uses_specular_ = false;
  bool uses_unlit_ = false;
};

uint32_t GlbWriter::add_view(ByteView bytes, uint32_t target) {
  views_.add().member("buffer", 0).member("byteOffset", binary_.size()).member("byteLength", bytes.size());
  views_.json.member_if_set("target", target).end_object();
  binary_.bytes(bytes).align(4);
  return views_.count - 1;
}

Json& GlbWriter::begin_accessor(ByteView bytes, uint32_t component, size_t count, size_t width, uint32_t target) {
  const std::string vector = width == 16 ? "MAT4" : cat("VEC", width);
  accessors_.add().member("bufferView", add_view(bytes, target)).member("componentType", component);
  return accessors_.json.member("count", count / width).member("type", width == 1 ? "SCALAR" : vector);
}

uint32_t GlbWriter::add_floats(const Floats& numbers, size_t width, uint32_t target, bool with_bounds) {
  Json& json = begin_accessor(bytes_of(numbers), kFloat, numbers.size(), width, target);
  if (with_bounds) {
    Floats low(width, INFINITY);
    Floats high(width, -INFINITY);
    for (size_t at = 0; at < numbers.size(); ++at) {
      low[at % width] = std::min(low[at % width], numbers[at]);
      high[at % width] = std::max(high[at % width], numbers[at]);
    }
    json.member("min", low).member("max", high);
  }
  json.end_object();
  return accessors_.count - 1;
}

GlbWriter::Primitive GlbWriter::add_primitive(const Geometry& geometry) {
  Json rigid;
  rigid.begin_object().member("POSITION", add_floats(geometry.positions, 3, kVertexBuffer, true));
  const auto add = [&](Json& json, std::string_view name, const Floats& numbers, size_t width) {
    if (!numbers.empty()) json.member(name, add_floats(numbers, width, kVertexBuffer));
  };
  add(rigid, "NORMAL", geometry.normals, 3);
  add(rigid, "TANGENT", geometry.tangents, 4);
  add(rigid, "TEXCOORD_0", geometry.uvs, 2);
  add(rigid, "COLOR_0", geometry.colors, 4);
  Json skinned = rigid;
  add(skinned, "WEIGHTS_0", geometry.weights, 4);
  if (!geometry.joints.empty()) {
    Writer joints;
    for (const uint32_t joint : geometry.joints) joints.u16(static_cast<uint16_t>(joint));
    skinned.member("JOINTS_0", accessors_.count);
    begin_accessor(joints.view(), kUint16, geometry.joints.size(), 4, kVertexBuffer).end_object();
  }
  begin_accessor(bytes_of(geometry.indices), kUint32, geometry.indices.size(), 1, kIndexBuffer).end_object();
  return {rigid.end_object().take(), skinned.end_object().take(), accessors_.count - 1};
}

void GlbWriter::add_material(const Material& material, bool has_uvs) {
  const auto usable = [has_uvs](Index texture) { return has_uvs ? texture : Index(); };
  Floats color;
  for (const float channel : material.color) color.push_back(channel > 0 ? std::min(channel, 1.0F) : 0);
  Json& json = materials_.add().member("name", material.name).member("doubleSided", material.is_two_sided);
  json.key("pbrMetallicRoughness").begin_object().member("baseColorFactor", color);
  write_texture(json, "baseColorTexture", usable(material.diffuse));
  json.member("metallicFactor", 0).member("roughnessFactor", 0.55F).end_object();
  if (material.opacity == Opacity::kBlended) json.member("alphaMode", "BLEND");
  if (material.opacity == Opacity::kCutOut) json.member("alphaMode", "MASK").member("alphaCutoff", material.cutoff);
  write_texture(json, "normalTexture", usable(material.normal));
  write_texture(json, "emissiveTexture", usable(material.glow));
  if (usable(material.glow)) write_numbers(json, "emissiveFactor", {1, 1, 1});
  if (material.is_unlit) {
    uses_unlit_ = true;
    json.key("extensions").begin_object().key(kUnlit).raw("{}").end_object();
  } else if (usable(material.specular_color) || usable(material.specular_strength)) {
    uses_specular_ = true;
    json.key("extensions").begin_object().key(kSpecular).begin_object();
    write_texture(json, "specularColorTexture", material.specular_color);
    write_texture(json, "specularTexture", material.specular_strength);
    json.end_object().end_object();
  }
  json.end_object();
}

uint32_t GlbWriter::material_of(const SceneNode& node) {
  const Material plain = {.name = "plain", .color = kUntextured};
  const Material collision = {
      .name = "collision", .color = {0.1F, 0.8F, 0.3F, 0.35F}, .opacity = Opacity::kBlended, .is_two_sided = true};
  const bool is_collision = node.kind == PartKind::kCollision;
  const bool has_uvs = !scene_.geometries[*node.geometry].uvs.empty();
  const Material& fallback = is_collision ? collision : plain;
  // The two fallbacks come first. Each material then has two places, for geometry without and with texture coordinates.
  const size_t pair = node.material ? 2 * (*node.material + 1) : 0;
  const bool is_second = node.material ? has_uvs : is_collision;
  Index& number = material_numbers_[pair + (is_second ? 1 : 0)];
  if (!number) {
    number = materials_.count;
    add_material(node.material ? scene_.materials[*node.material] : fallback, has_uvs);
  }
  return *number;
}

uint32_t GlbWriter::add_mesh(const SceneNode& node) {
  const Primitive& primitive = primitives_[*node.geometry];
  Json& json = meshes_.add().member("name", node.name).key("primitives").begin_array().begin_object();
  json.key("attributes").raw(node.skin.empty() ? primitive.rigid : primitive.skinned);
  json.member("indices", primitive.indices).member("material", material_of(node));
  json.end_object().end_array().end_object();
  return meshes_.count - 1;
}

uint32_t GlbWriter::add_skin(const std::vector<Joint>& skin) {
  Indices joints;
  Floats matrices;
  for (const auto& [node, bind] : skin) {
    joints.push_back(node);
    for (const Vec3 column : {bind[0], bind[1], bind[2], bind[3]}) {
      append_vec3(matrices, is_finite(column) ? column : Vec3());
      matrices.push_back(0);
    }
    matrices.back() = 1;
  }
  skins_.add().member("joints", joints).member("inverseBindMatrices", add_floats(matrices, 16)).end_object();
  return skins_.count - 1;
}

void GlbWriter::add_node(const SceneNode& node, const Indices& children) {
  const auto [move, turn, scale] = node.transform;
  Json& json = nodes_.add().member("name", node.name);
  if (!children.empty()) json.member("children", children);
  if (is_finite(move)) write_numbers(json, "translation", {move.x, move.y, move.z});
  write_numbers(json, "rotation", {turn.x, turn.y, turn.z, turn.w});
  if (is_finite(scale)) write_numbers(json, "scale", {scale.x, scale.y, scale.z});
  if (node.geometry) json.member("mesh", add_mesh(node));
  if (!node.skin.empty()) json.member("skin", add_skin(node.skin));
  json.key("extras").begin_object().member_if_set("detail", node.detail).member_if_set("hidden", node.is_hidden);
  json.end_object().end_object();
}

void GlbWriter::add_animation(const Clip& clip) {
  List samplers;
  List channels;
  for (const auto& [node, track] : clip.channels) {
    channels.add().member("sampler", samplers.count).key("target").begin_object().member("node", node);
    channels.json.member("path", track.kind == TrackKind::kRotation ? "rotation" : "translation");
    channels.json.end_object().end_object();
    samplers.add().member("input", add_floats(track.times, 1, 0, true));
    samplers.json.member("output", add_floats(track.values, track.width)).end_object();
  }
  Json& json = animations_.add().member("name", clip.name);
  samplers.write(json, "samplers");
  channels.write(json, "channels");
  json.end_object();
}

std::string GlbWriter::describe() {
  Json json;
  json.begin_object().key("asset").raw(R"({"version":"2.0","generator":"Erfscope"})").member("scene", 0);
  json.key("scenes").raw(cat(R"([{"nodes":[)", scene_.nodes.size(), "]}]"));
  std::vector<std::string> extensions;
  if (uses_specular_) extensions.emplace_back(kSpecular);
  if (uses_unlit_) extensions.emplace_back(kUnlit);
  if (!extensions.empty()) json.member("extensionsUsed", extensions);
  nodes_.write(json, "nodes");
  meshes_.write(json, "meshes");
  skins_.write(json, "skins");
  animations_.write(json, "animations");
  materials_.write(json, "materials");
  textures_.write(json, "textures");
  images_.write(json, "images");
  accessors_.write(json, "accessors");
  views_.write(json, "bufferViews");
  if (binary_.size() > 0) json.key("buffers").raw(cat(R"([{"byteLength":)", binary_.size(), "}]"));
  return json.end_object().take();
}

Bytes GlbWriter::write(std::string_view name) {
  for (const Texture& texture : scene_.textures) {
    textures_.add().member("source", images_.count).end_object();
    images_.add().member("name", texture.name).member("mimeType", "image/png");
    images_.json.member("bufferView", add_view(texture.png)).end_object();
  }
  for (const Geometry& geometry : scene_.geometries) primitives_.push_back(add_primitive(geometry));
  material_numbers_.resize((2 * scene_.materials.size()) + 2);

  const auto top = static_cast<uint32_t>(scene_.nodes.size());
  std::vector<Indices> children(top + 1);
  for (uint32_t node = 0; node < top; ++node) children[scene_.nodes[node].parent.value_or(top)].push_back(node);
  for (uint32_t node = 0; node < top; ++node) add_node(scene_.nodes[node], children[node]);
  const Quat z_up_to_y_up(0.70710678F, Vec3(-0.70710678F, 0, 0));
  add_node({.name = std::string(name), .transform = {.rotation = z_up_to_y_up}}, children[top]);
  for (const Clip& clip : scene_.clips) {
    if (!clip.channels.empty()) add_animation(clip);
  }

  Writer glb;
  glb.text("glTF").u32(2).u32(0).u32(0).text("JSON").text(describe()).align(4, ' ').patch(12, glb.size() - 20);
  if (binary_.size() > 0) glb.u32(binary_.size()).padded(as_bytes("BIN"), 4).bytes(binary_.view());
  return glb.patch(8, glb.size()).take();
}

}  // namespace

Bytes write_glb(const Scene& scene, std::string_view name) { return GlbWriter(scene).write(name); }

}  // namespace erfscope
