#include "builders/nif_builder.h"

#include <algorithm>

#include "base/writer.h"

namespace erfscope::nif {
namespace {

template <typename List>
uint32_t count_of(const List& list) {
  return static_cast<uint32_t>(list.size());
}

Writer& floats(Writer& out, const Floats& numbers) {
  for (const float number : numbers) out.f32(number);
  return out;
}

Writer& point(Writer& out, Vec3 v) { return floats(out, {v.x, v.y, v.z}); }

Writer& shorts(Writer& out, const Indices& numbers) {
  for (const uint32_t number : numbers) out.u16(static_cast<uint16_t>(number));
  return out;
}

Writer& refs(Writer& out, const Refs& list) {
  out.u32(count_of(list));
  for (const int32_t ref : list) out.i32(ref);
  return out;
}

Writer& rows(Writer& out, const Matrix& m) {
  return floats(out, {m[0].x, m[1].x, m[2].x, m[0].y, m[1].y, m[2].y, m[0].z, m[1].z, m[2].z});
}

Writer named(int32_t name) {
  Writer out;
  out.i32(name).u32(0).i32(kNone);
  return out;
}

Writer placed(int32_t name, const Placement& placement) {
  Writer out = named(name);
  rows(point(out.u32(placement.flags), placement.matrix[3]), placement.matrix).f32(1);
  refs(out, placement.properties).i32(placement.collision);
  return out;
}

Writer geometry_data(const Geometry& geometry, uint32_t triangle_count) {
  Writer out;
  floats(out.u32(0).u16(static_cast<uint16_t>(geometry.vertex_count())).u16(0).u8(1), geometry.positions);
  floats(out.u16(geometry.uvs.empty() ? 0 : 1).u8(geometry.normals.empty() ? 0 : 1), geometry.normals).fill(16).u8(0);
  floats(out, geometry.uvs).u16(0x4000).i32(kNone).u16(static_cast<uint16_t>(triangle_count));
  return out;
}

Writer world_object(int32_t shape, uint8_t layer) {
  Writer out;
  out.i32(shape).u32(layer).fill(4).u32(1).fill(12);
  return out;
}

Writer solid(uint32_t material, float radius) {
  Writer out;
  out.u32(material).f32(radius);
  return out;
}

}  // namespace

Block node(int32_t name, const Refs& children, const Placement& placement, std::string type) {
  Writer out = placed(name, placement);
  return {std::move(type), refs(out, children).u32(0).take()};
}

Block shape(int32_t name, int32_t data, const Placement& placement, int32_t skin) {
  return {"NiTriShape", placed(name, placement).i32(data).i32(skin).u32(0).i32(kNone).u8(0).take()};
}

Block triangles(const Geometry& geometry) {
  Writer out = geometry_data(geometry, geometry.triangle_count());
  return {"NiTriShapeData", shorts(out.u32(count_of(geometry.indices)).u8(1), geometry.indices).u16(0).take()};
}

Block strips(const Floats& positions, const std::vector<Indices>& runs) {
  Indices lengths;
  uint32_t steps = 0;
  for (const Indices& run : runs) steps += lengths.emplace_back(count_of(run)) - 2;
  Writer out = geometry_data({positions}, steps);
  shorts(out.u16(static_cast<uint16_t>(runs.size())), lengths).u8(1);
  for (const Indices& run : runs) shorts(out, run);
  return {"NiTriStripsData", out.take()};
}

Block shader(int32_t texture_set) {
  return {"BSShaderPPLightingProperty",
          named(kNone).u16(1).u32(1).u32(0x8000'0001).u32(1).f32(1).u32(3).i32(texture_set).fill(16).take()};
}

Block texture_set(const std::vector<std::string>& paths) {
  Writer out;
  out.u32(count_of(paths));
  for (const std::string& path : paths) out.u32(count_of(path)).text(path);
  return {"BSShaderTextureSet", out.take()};
}

Block texturing(int32_t source) {
  return {"NiTexturingProperty", named(kNone).u16(4).u32(9).u8(1).i32(source).u16(0x3200).u8(0).fill(8).u32(0).take()};
}

Block source_texture(int32_t path) {
  return {"NiSourceTexture", named(kNone).u8(1).i32(path).i32(kNone).u32(6).u32(2).u32(3).fill(3, 1).take()};
}

Block alpha(uint16_t flags, uint8_t threshold) {
  return {"NiAlphaProperty", named(kNone).u16(flags).u8(threshold).take()};
}

Block skin_instance(int32_t data, int32_t partition, const Refs& bones, const Indices& parts) {
  Writer out;
  refs(out.i32(data).i32(partition).i32(0), bones).u32(count_of(parts));
  for (const uint32_t part : parts) shorts(out, {0, part});
  return {"BSDismemberSkinInstance", out.take()};
}

Block skin_data(const std::vector<Vec3>& skin_to_bone) {
  Writer out;
  point(rows(out, {}), {}).f32(1).u32(count_of(skin_to_bone)).u8(1);
  for (uint32_t bone = 0; bone < skin_to_bone.size(); ++bone) {
    shorts(point(rows(out, {}), skin_to_bone[bone]).f32(1).fill(16), {1, bone}).f32(1);
  }
  return {"NiSkinData", out.take()};
}

Block skin_partition(const std::vector<Indices>& partitions) {
  Writer out;
  out.u32(count_of(partitions));
  for (const Indices& corners : partitions)
    shorts(shorts(out, {0, count_of(corners) / 3, 0, 0, 0}).u8(0).u8(0).u8(1), corners).u8(0);
  return {"NiSkinPartition", out.take()};
}

Block collision_object(int32_t body, std::string type) {
  return {std::move(type), Writer().i32(0).u16(1).i32(body).take()};
}

Block rigid_body(int32_t shape, uint8_t layer, const Transform& place, std::string type) {
  Writer out = world_object(shape, layer);
  const Quat turn = place.rotation;
  floats(point(out.u32(1).fill(20), place.translation).f32(0), {turn.x, turn.y, turn.z, turn.w});
  return {std::move(type), out.fill(212 - out.size()).u8(7).fill(3, 1).fill(20).take()};
}

Block phantom(int32_t shape, uint8_t layer) {
  return {"bhkSimpleShapePhantom", world_object(shape, layer).fill(72).take()};
}

Block sphere(uint32_t material, float radius) { return {"bhkSphereShape", solid(material, radius).take()}; }

Block box(uint32_t material, Vec3 half_extents) {
  return {"bhkBoxShape", point(solid(material, 0.1F).fill(8), half_extents).fill(4).take()};
}

Block capsule(uint32_t material, float radius, Vec3 a, Vec3 b) {
  return {"bhkCapsuleShape", point(point(solid(material, radius).fill(8), a).f32(radius), b).f32(radius).take()};
}

Block convex_vertices(uint32_t material, const std::vector<Vec3>& points) {
  Writer out = solid(material, 0.1F);
  out.fill(24).u32(count_of(points));
  for (const Vec3& corner : points) point(out, corner).f32(0);
  return {"bhkConvexVerticesShape", out.u32(0).take()};
}

Block transform_shape(int32_t shape, const Matrix& matrix) {
  Writer out;
  out.i32(shape).fill(16);
  for (const Vec3 column : {matrix[0], matrix[1], matrix[2], matrix[3]}) point(out, column).f32(0);
  return {"bhkTransformShape", out.take()};
}

Block list_shape(const Refs& shapes) {
  Writer out;
  return {"bhkListShape", refs(out, shapes).fill(32).take()};
}

Block mopp(int32_t shape) { return {"bhkMoppBvTreeShape", Writer().i32(shape).fill(12).f32(1).u32(2).fill(18).take()}; }

Block packed_shape(int32_t data) {
  Writer out;
  return {"bhkPackedNiTriStripsShape", floats(out.fill(16), {1, 1, 1, 0, 0, 1, 1, 1, 0}).i32(data).take()};
}

Block strips_shape(uint32_t material, int32_t data, uint8_t layer) {
  return {"bhkNiTriStripsShape",
          floats(solid(material, 0.1F).fill(24), {1, 1, 1, 0}).u32(1).i32(data).u32(1).u32(layer).take()};
}

Block packed_data(const Geometry& geometry, const std::vector<SubShape>& parts) {
  Writer out;
  out.u32(geometry.triangle_count());
  for (size_t at = 0; at < geometry.indices.size(); at += 3)
    shorts(out, {geometry.indices[at], geometry.indices[at + 1], geometry.indices[at + 2], 0});
  floats(out.u32(geometry.vertex_count()).u8(0), geometry.positions).u16(static_cast<uint16_t>(parts.size()));
  for (const SubShape& part : parts) out.u32(part.layer).u32(part.vertices).u32(part.material);
  return {"hkPackedNiTriStripsData", out.take()};
}

Bytes build(const File& file) {
  std::vector<std::string> types;
  Indices type_numbers;
  for (const Block& block : file.blocks) {
    if (type_numbers.emplace_back(std::ranges::find(types, block.type) - types.begin()) == types.size())
      types.push_back(block.type);
  }
  Writer out;
  out.text("Gamebryo File Format, Version 20.2.0.7\n")
      .u32(0x14020007)
      .u8(1)
      .u32(file.user_version)
      .u32(count_of(file.blocks));
  out.u32(file.bs_version).u8(9).text("Erfscope").u8(0).u16(1).u16(1).u16(static_cast<uint16_t>(types.size()));
  for (const std::string& type : types) out.u32(count_of(type)).text(type);
  shorts(out, type_numbers);
  for (const Block& block : file.blocks) out.u32(block.declared_size.value_or(count_of(block.bytes)));
  out.u32(count_of(file.strings)).u32(0);
  for (const std::string& text : file.strings) out.u32(count_of(text)).text(text);
  out.u32(0);
  for (const Block& block : file.blocks) out.bytes(block.bytes);
  return refs(out, file.roots).take();
}

}  // namespace erfscope::nif
