#include "formats/model/collision.h"

#include <array>

#include "base/reader.h"
#include "formats/toolset_xml/elements.h"

namespace erfscope {
namespace {

constexpr Property kShapeType = {6058, "Type"};
constexpr Property kShapeHeight = {6073, "Height"};
constexpr Property kShapeRadius = {6072, "Radius"};
constexpr Property kShapeName = {6241, "Name"};
constexpr Property kShapePosition = {6061, "Position"};
constexpr Property kShapeRotation = {6060, "Rotation"};
constexpr uint32_t kShapeSizes = 6998;
constexpr uint32_t kBoxSize = 6071;
constexpr uint32_t kCookedData = 6077;

enum ShapeKind : uint8_t { kUnknown, kSphere, kBox, kCapsule, kConvex, kMesh };
constexpr std::array kKindNames = {"unknown shape", "sphere", "box", "capsule", "convex hull", "triangle mesh"};

ShapeKind kind_of(const Element& shape) {
  static constexpr std::array kTypes = {"", "sphere", "box", "capsule", "convex", "mesh"};
  const std::string type = lower(shape.text(kShapeType));
  for (uint8_t kind = kSphere; kind <= kMesh; ++kind) {
    if (shape.is_xml() ? type.contains(kTypes[kind]) : type == cat(kind)) return static_cast<ShapeKind>(kind);
  }
  return kUnknown;
}

std::string describe(const Element& shape, ShapeKind kind) {
  struct Group {
    uint32_t label;
    const char* attribute;
    const char* name;
  };
  static constexpr auto kGroups = std::to_array<Group>({{6063, "ALL", "everything"},
                                                        {6065, "ITEMS", "items"},
                                                        {6066, "CREATURES", "creatures"},
                                                        {6067, "PLACEABLES", "placeables"},
                                                        {6068, "TRIGGERS", "triggers"},
                                                        {6069, "STATICGEOMETRY", "static geometry"},
                                                        {6070, "NONWALKABLE", "not walkable"},
                                                        {6305, "WALKABLE", "walkable"},
                                                        {6277, "WATER", "water"},
                                                        {6295, "TERRAIN_WALL", "terrain wall"}});
  std::string text = kKindNames[kind];
  for (const Group& group : kGroups) {
    if (shape.number({group.label, cat("GROUP_MASK_", group.attribute)}) != 0) append(text, ", ", group.name);
  }
  return text;
}

// PhysX 2's form, which is little-endian on every platform.
Result<Geometry> read_cooked_mesh(ByteView bytes, uint64_t& budget) {
  if (!has_magic(bytes, "NXS") || !has_magic(bytes, "MESH", 4))
    return fail(ErrorKind::kUnsupported, "its data is not a PhysX 2 triangle mesh");
  if (bytes.size() > budget)
    return fail(ErrorKind::kLimit, "the shapes overlap, and describe more than a file of this size can hold");
  budget -= bytes.size();
  Reader in = Reader(bytes).at(12);
  const uint32_t flags = TRY(in.u32());
  in = in.at(28);
  const uint32_t vertices = TRY(in.u32());
  const uint32_t triangles = TRY(in.u32());
  Geometry mesh;
  TRY(in.expect(vertices, 12, "vertices"));
  for (size_t index = 0; index < size_t{vertices} * 3; ++index) mesh.positions.push_back(TRY(in.f32()));
  const uint32_t wide_size = (flags & 0x10) != 0 ? 2 : 4;
  const uint32_t index_size = (flags & 0x08) != 0 ? 1 : wide_size;
  TRY(in.expect(triangles, 3 * index_size, "triangles"));
  for (size_t index = 0; index < size_t{triangles} * 3; ++index) {
    uint32_t number = 0;
    std::memcpy(&number, TRY(in.bytes(index_size)).data(), index_size);
    mesh.indices.push_back(number);
  }
  return mesh;
}

// Exporters write a vertex as three numbers or as four, and `length` counts either vertices or numbers.
Geometry read_listed_mesh(const Field& shape) {
  const std::string text = element_text(shape["VertexData"]);
  const Floats numbers = parse_numbers(text);
  const Floats length = parse_numbers(shape["VertexData"]["@length"].text());
  const float per_vertex = length.empty() || length[0] < 1 ? 0 : static_cast<float>(numbers.size()) / length[0];
  const std::string_view first_line = trim(text).substr(0, trim(text).find('\n'));
  const size_t stride = per_vertex == 4 || (per_vertex != 3 && split_words(first_line).size() == 4) ? 4 : 3;
  Geometry mesh = {.indices = to_indices(parse_numbers(element_text(shape["IndexData"])))};
  for (size_t at = 0; at + 3 <= numbers.size(); at += stride) append_vec3(mesh.positions, vec3_at(numbers, at));
  return mesh;
}

Result<Geometry> read_geometry(const Element& shape, ShapeKind kind, uint64_t& budget) {
  const Element sizes = {"", shape.is_xml() ? shape.field : shape.field[kShapeSizes]};
  if (kind == kUnknown) return fail(ErrorKind::kUnsupported, "shape type \"", shape.text(kShapeType), "\" is unknown");
  if (kind == kSphere || kind == kCapsule) {
    // A capsule starts at the origin: in real files, one begins where the one before it ends.
    const float height = kind == kCapsule ? sizes.number(kShapeHeight) : 0;
    return capsule_geometry({}, {0, 0, height}, sizes.number(kShapeRadius));
  }
  if (kind == kBox) {
    const Vec3 half = shape.is_xml()
                          ? Vec3{sizes.number({0, "DimX"}), sizes.number({0, "DimY"}), sizes.number({0, "DimZ"})}
                          : vec3_at(sizes.field[kBoxSize].floats());
    return box_geometry(-half, half);
  }
  if (shape.is_xml()) return read_listed_mesh(shape.field);
  if (kind == kConvex) return fail(ErrorKind::kUnsupported, "the layout of a cooked convex hull is not known");
  return read_cooked_mesh(sizes.field[kCookedData].bytes(), budget);
}

}  // namespace

void add_collision_shape(Scene& scene, const Element& shape, uint32_t parent, uint64_t& budget) {
  const ShapeKind kind = kind_of(shape);
  SceneNode node = {.name = shape.text(kShapeName),
                    .detail = describe(shape, kind),
                    .path = shape.path,
                    .parent = parent,
                    .transform = {vec3_at(shape.numbers(kShapePosition)), quat_at(shape.numbers(kShapeRotation))}};
  if (Result<Geometry> geometry = read_geometry(shape, kind, budget)) {
    node.geometry = scene.add_geometry(*std::move(geometry), node.name);
  } else {
    scene.warn(cat("collision shape ", node.name, " is not drawn: ", geometry.error().message()));
  }
  scene.add_collision(std::move(node));
}

}  // namespace erfscope
