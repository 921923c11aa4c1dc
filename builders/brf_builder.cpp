#include "builders/brf_builder.h"

#include "base/writer.h"

namespace erfscope::brf {
namespace {

Bytes word(size_t number) { return Writer().u32(static_cast<uint32_t>(number)).take(); }

Bytes floats(std::span<const float> numbers) {
  Writer out;
  for (const float number : numbers) out.f32(number);
  return out.take();
}

Bytes point(Vec3 v) { return floats(Floats{v.x, v.y, v.z}); }
Bytes list(const Pieces& items) { return build({word(items.size()), build(items)}); }
Bytes points(const Floats& numbers) { return build({word(numbers.size() / 3), floats(numbers)}); }

Bytes words(const Indices& numbers) {
  Writer out;
  for (const uint32_t number : numbers) out.u32(number);
  return out.take();
}

}  // namespace

Bytes build(const Pieces& pieces) {
  Writer out;
  for (const Bytes& piece : pieces) out.bytes(piece);
  return out.take();
}

Bytes tag(const std::string& name) { return build({word(name.size()), to_bytes(name)}); }
Bytes warband_marker() { return build({tag("rfver "), word(1)}); }
Bytes collection(const std::string& name, const Pieces& records) { return build({tag(name), list(records)}); }
Bytes texture(const std::string& name, uint32_t flags) { return build({tag(name), word(flags)}); }

Bytes shader(const std::string& name) {
  return build({tag(name), word(1U << 29), word(1U << 12), tag(name + "_technique"), list({tag("simple")}),
                list({words({0, 1, 2, 3})})});
}

Bytes material(const std::string& name, const std::string& diffuse, uint32_t flags, bool has_specular_map) {
  return build({tag(name), word(flags), tag("simple_shader"), tag(diffuse), tag("none"), tag("none"), tag("none"),
                has_specular_map ? tag("none") : Bytes(), floats(Floats{20, 1, 0.5F, 0.25F})});
}

Bytes mesh(const std::string& name, const std::string& material, const Geometry& geometry, Corners corners,
           uint32_t argb) {
  const size_t count = geometry.vertex_count();
  Floats positions;
  Pieces stored;
  for (size_t corner = 0; corner < count; ++corner) {
    append_vec3(positions, vec3_at(geometry.positions, 3 * (count - 1 - corner)));
    const Bytes uv = floats(std::span(geometry.uvs).subspan(2 * corner, 2));
    stored.push_back(build({word(count - 1 - corner), word(argb), point(vec3_at(geometry.normals, 3 * corner)),
                            corners == Corners::kWarbandWithTangents ? build({point({1, 0, 0}), {1}}) : Bytes(), uv,
                            corners == Corners::kOriginal ? uv : Bytes()}));
  }
  return build({tag(name), word(corners == Corners::kWarbandWithTangents ? 0x3'0000 : 0), tag(material),
                points(positions), list({}), list({}), list(stored), word(geometry.triangle_count()),
                words(geometry.indices)});
}

Bytes animation(const std::string& name) {
  return build(
      {tag(name), list({list({build({word(0), floats(Floats{0, 0, 0, 1})})})}), list({build({word(0), point({})})})});
}

Bytes skeleton(const std::string& name, const std::vector<Bone>& bones) {
  Pieces stored;
  for (const auto& [parent, bone_name, m] : bones) {
    stored.push_back(
        build({word(static_cast<uint32_t>(parent)), bone_name.empty() ? Bytes() : build({tag(bone_name), word(0)}),
               point(m[0]), point(m[1]), point(m[2]), point(m[3])}));
  }
  return build({tag(name), list(stored)});
}

Bytes body(const std::string& name, const Bytes& shape) { return build({tag(name), shape}); }
Bytes composite(const Pieces& parts) { return collection("composite", parts); }
Bytes sphere(float radius, Vec3 centre) {
  return build({tag("sphere"), floats(Floats{radius}), point(centre), word(4)});
}
Bytes capsule(float radius, Vec3 a, Vec3 b) {
  return build({tag("capsule"), floats(Floats{radius}), point(a), point(b), word(0)});
}
Bytes face(const Floats& corners) { return build({tag("face"), points(corners), word(1)}); }

Bytes manifold(const Floats& corners, const std::vector<Indices>& polygons) {
  Pieces stored;
  for (const Indices& polygon : polygons)
    stored.push_back(build({word(1), word(0), word(polygon.size()), words(polygon)}));
  return build({tag("manifold"), points(corners), list(stored)});
}

}  // namespace erfscope::brf
