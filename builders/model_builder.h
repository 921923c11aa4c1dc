// Builds Dragon Age models. One description gives the MMH, the PHY and their XML source:
//
//   mmh(hierarchy("bow", {node("GOB", {mesh("Bow", "chunk", "wood", {translation({0, 0, 1})})})}))
#pragma once

#include "builders/gff4_builder.h"
#include "shapes/scene/geometry.h"

namespace erfscope::model {

// A property in both forms. Label 0 is in XML only; an empty attribute is the element's text.
struct Setting {
  uint32_t label = 0;
  std::optional<std::string> attribute;
  std::string text;
  gff4::Item item;
};
using Settings = std::vector<Setting>;

Setting text(uint32_t label, std::string attribute, const std::string& value);
Setting whole(uint32_t label, std::string attribute, int32_t value);
Setting numbers(uint32_t label, std::optional<std::string> attribute, const Floats& values);

struct Part {
  std::string tag;
  std::string element;
  Settings settings;
  std::vector<Part> children;
};
using Parts = std::vector<Part>;

// It names the mesh `<name>.msh`.
Part hierarchy(const std::string& name, Parts children);
Part node(const std::string& name, Parts children = {});
// It exports `<name>_rotation` and `<name>_translation`.
Part bone(const std::string& name, int32_t index, Parts children = {});
Part mesh(const std::string& name, const std::string& chunk, const std::string& material, Parts children = {},
          const Indices& bones = {});
Part hook(const std::string& name, Vec3 place);
Part light(const std::string& name, Vec3 place, const Floats& color, Parts children = {});
Part use_point(const std::string& name, Vec3 place);

struct Age {
  float life;
  Floats color;
  float scale_x;
  float scale_y;
};
Part emitter(const std::string& name, const std::string& material, float birth_rate, const std::vector<Age>& ages,
             Parts children = {});

Part translation(Vec3 place);
Part rotation(Quat turn);
Part scale(float factor);
Part exported(const std::string& name);

Part collision(Parts shapes);
Part sphere(const std::string& name, float radius, const Transform& placement = {});
Part box(const std::string& name, Vec3 half_extents, const Transform& placement = {});
Part capsule(const std::string& name, float radius, float height, const Transform& placement = {});
// `index_size` is 1, 2 or 4.
Part triangle_mesh(const std::string& name, const Geometry& geometry, uint32_t index_size = 2);

Bytes mmh(const Part& model);
Bytes phy(const Part& model);
Bytes mmh_xml(const Part& model);

struct Chunk {
  std::string name;
  Geometry geometry;
  bool has_wide_indices = false;
};
Bytes msh(const std::vector<Chunk>& chunks, Endian endian = Endian::kLittle);
gff4::Struct declaration(uint32_t usage, uint32_t type, uint32_t offset);

// Pairs of slot and file.
using Textures = std::vector<std::pair<std::string, std::string>>;
Bytes mao_xml(const Textures& textures, const std::string& variant = "");
Bytes mao_binary(const Textures& textures, const std::string& variant = "");

// With spaces between.
std::string spelled(const Floats& values);

}  // namespace erfscope::model
