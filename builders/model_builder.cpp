#include "builders/model_builder.h"

#include "base/writer.h"

namespace erfscope::model {
namespace {

Floats of(Vec3 v) { return {v.x, v.y, v.z, 1}; }
Floats of(Quat q) { return {q.x, q.y, q.z, q.w}; }

Part named(std::string tag, std::string element, const std::string& name, Settings settings, Parts children) {
  settings.insert(settings.begin(), text(6000, "Name", name));
  return {std::move(tag), std::move(element), std::move(settings), std::move(children)};
}

Parts placed(Vec3 place, Parts children = {}) {
  children.insert(children.end(), {translation(place), rotation({})});
  return children;
}

Part shape(const std::string& name, uint32_t kind, const std::string& type, const Transform& placement,
           gff4::Struct sizes, Settings settings) {
  settings.insert(settings.end(), {text(6241, "Name", name),
                                   {6058, "Type", type, gff4::u32(kind)},
                                   numbers(6061, "Position", of(placement.translation)),
                                   numbers(6060, "Rotation", of(placement.rotation)),
                                   whole(6244, "AllowEmitterSpawn", 1),
                                   {6252, "Fadeable", "false", gff4::u8(0)},
                                   {6065, "GROUP_MASK_ITEMS", "true", gff4::u8(1)},
                                   {6998, {}, "", gff4::generic(gff4::in_place(std::move(sizes)))}});
  return {"shap", "Shape", std::move(settings)};
}

// A PHY has the collision objects and the names of the nodes. An MMH has everything else.
gff4::Struct compile(const Part& part, bool is_physics) {
  gff4::Struct compiled = {part.tag};
  for (const Setting& setting : part.settings) {
    const bool belongs = !is_physics || setting.label == 6000 || part.tag == "shap";
    if (setting.label != 0 && belongs) compiled.fields.emplace_back(setting.label, setting.item);
  }
  std::vector<gff4::Struct> children;
  for (const Part& child : part.children) {
    const bool is_shared = child.tag == "node" || child.tag == "mshh";
    const bool is_collision = child.tag == "cobj" || child.tag == "shap";
    if (!child.tag.empty() && (is_shared || is_collision == is_physics)) children.push_back(compile(child, is_physics));
  }
  if (!children.empty()) compiled.fields.emplace_back(6999, gff4::generics(children));
  return compiled;
}

void write_xml(std::string& out, const Part& part, const std::string& indent) {
  std::string content;
  append(out, indent, "<", part.element);
  for (const Setting& setting : part.settings) {
    if (setting.attribute == "") content = setting.text;
    if (setting.attribute && !setting.attribute->empty())
      append(out, " ", *setting.attribute, "=\"", setting.text, "\"");
  }
  if (part.children.empty()) {
    append(out, content.empty() ? "/>\n" : cat(">", content, "</", part.element, ">\n"));
    return;
  }
  out += ">\n";
  for (const Part& child : part.children) write_xml(out, child, indent + "  ");
  append(out, indent, "</", part.element, ">\n");
}

}  // namespace

std::string spelled(const Floats& values) { return to_text(values); }

Setting text(uint32_t label, std::string attribute, const std::string& value) {
  return {label, std::move(attribute), value, gff4::text(value)};
}

Setting whole(uint32_t label, std::string attribute, int32_t value) {
  return {label, std::move(attribute), cat(value), gff4::i32(value)};
}

Setting numbers(uint32_t label, std::optional<std::string> attribute, const Floats& values) {
  return {label, std::move(attribute), spelled(values),
          values.size() == 4 ? gff4::vector4(values[0], values[1], values[2], values[3]) : gff4::f32(values[0])};
}

Part hierarchy(const std::string& name, Parts children) {
  return named("mdlh", "ModelHierarchy", name + ".mmh", {text(6005, "ModelDataName", name + ".msh")},
               std::move(children));
}

Part node(const std::string& name, Parts children) { return named("node", "Node", name, {}, std::move(children)); }

Part bone(const std::string& name, int32_t index, Parts children) {
  children.insert(children.begin(), {exported(name + "_rotation"), exported(name + "_translation")});
  return named("node", "Node", name, {whole(6254, "BoneIndex", index)}, std::move(children));
}

Part mesh(const std::string& name, const std::string& chunk, const std::string& material, Parts children,
          const Indices& bones) {
  Settings settings = {text(6006, "MeshGroupName", chunk), text(6001, "MaterialObject", material)};
  std::vector<gff4::Item> items;
  for (const uint32_t index : bones) items.push_back(gff4::u32(index));
  if (!bones.empty())
    settings.push_back({6255, "BonesUsed", spelled(Floats(bones.begin(), bones.end())), gff4::list(items)});
  return named("mshh", "NodeMesh", name, std::move(settings), std::move(children));
}

Part hook(const std::string& name, Vec3 place) {
  return named("crst", "NodeCrustHierarchy", name, {whole(6235, "HookID", 1)}, placed(place));
}

Part light(const std::string& name, Vec3 place, const Floats& color, Parts children) {
  return named("nplt", "NodePointLight", name,
               {numbers(6007, "Color", color), numbers(6008, "Radius", {3}), whole(6009, "IsStatic", 0)},
               placed(place, std::move(children)));
}

Part use_point(const std::string& name, Vec3 place) {
  return named("usrp", "NodeUsePoint", name, {text(0, "Type", "Front")}, placed(place));
}

Part emitter(const std::string& name, const std::string& material, float birth_rate, const std::vector<Age>& ages,
             Parts children) {
  Part map = {"amap", "AgeMap", {whole(6039, "Count", static_cast<int32_t>(ages.size()))}};
  for (const Age& age : ages) {
    map.children.push_back({"amel",
                            "AgeMapElement",
                            {numbers(6040, "PercentLifeElapsed", {age.life}), numbers(6043, "Color", age.color),
                             numbers(0, "Alpha", {age.color[3]}), numbers(6041, "XScale", {age.scale_x}),
                             numbers(6042, "YScale", {age.scale_y})}});
  }
  children.push_back(std::move(map));
  Settings settings = {text(6001, "MaterialObject", material),
                       text(6002, "MaterialLibrary", material),
                       {6234, "EmitterType", "Standard", gff4::u8(0)},
                       {6037, "OrientationBehaviour", "Normal", gff4::u8(0)},
                       {6038, "ParticleInheritance", "None", gff4::u8(0)},
                       numbers(6011, "Birthrate", {birth_rate}),
                       numbers(6012, "BirthrateRange", {2}),
                       numbers(6013, "Life", {1.5F}),
                       numbers(6015, "ScaleRange", {0.2F}),
                       numbers(6016, "InitialSpeed", {0.4F}),
                       numbers(6017, "InitialSpeedRange", {0.1F}),
                       numbers(6018, "Acceleration", {0}),
                       numbers(6019, "InitialRotationSpeed", {0}),
                       numbers(6020, "InitialRotationSpeedRange", {30}),
                       numbers(6021, "RotationalAcceleration", {0}),
                       numbers(6031, "GravityMultiplier", {-0.05F}),
                       numbers(0, "SpawnSpread", {10, 20}),
                       numbers(6023, {}, {10}),
                       numbers(6024, {}, {20}),
                       numbers(0, "MovementSpread", {0, 0}),
                       numbers(6025, {}, {0}),
                       numbers(6026, {}, {0}),
                       whole(6028, "BirthrateInParticlesPerMeter", 0),
                       whole(6030, "ParticlesAffectedByWind", 1),
                       whole(6032, "ParticlesFollowPath", 0),
                       whole(6033, "LinkParticlesTogether", 0),
                       whole(6034, "UpdateOnlyWhenVisible", 1),
                       whole(6035, "EnableParticleCollisions", 0),
                       whole(6036, "InheritVelocityInsteadOfPosition", 0)};
  return named("nemt", "NodeEmitter", name, std::move(settings), std::move(children));
}

Part translation(Vec3 place) { return {"trsl", "Translation", {numbers(6047, "", of(place))}}; }
Part rotation(Quat turn) { return {"rota", "Rotation", {numbers(6048, "", of(turn))}}; }
Part scale(float factor) { return {"scal", "Scale", {numbers(6278, "", {factor})}}; }

Part exported(const std::string& name) {
  const std::string target = name.substr(name.rfind('_') + 1);
  const std::string vector = target == "translation" ? "Vector" : "Float32";
  return {"xprt",
          "Export",
          {text(6052, "ExportName", name), text(0, "TagName", target),
           text(0, "ControllerType", target == "rotation" ? "Quaternion" : vector)}};
}

Part collision(Parts shapes) { return {"cobj", "CollisionObject", {}, std::move(shapes)}; }

Part sphere(const std::string& name, float radius, const Transform& placement) {
  return shape(name, 1, "Sphere", placement, {"sphs", {{6072, gff4::f32(radius)}}}, {numbers(0, "Radius", {radius})});
}

Part box(const std::string& name, Vec3 half_extents, const Transform& placement) {
  const auto [x, y, z] = std::array{half_extents.x, half_extents.y, half_extents.z};
  return shape(name, 2, "Box", placement, {"boxs", {{6071, gff4::vector4(x, y, z, 1)}}},
               {numbers(0, "DimX", {x}), numbers(0, "DimY", {y}), numbers(0, "DimZ", {z})});
}

Part capsule(const std::string& name, float radius, float height, const Transform& placement) {
  return shape(name, 3, "Capsule", placement, {"caps", {{6072, gff4::f32(radius)}, {6073, gff4::f32(height)}}},
               {numbers(0, "Radius", {radius}), numbers(0, "Height", {height})});
}

Part triangle_mesh(const std::string& name, const Geometry& geometry, uint32_t index_size) {
  Writer cooked;
  cooked.text("NXS\1MESH")
      .u32(1)
      .u32(index_size == 4 ? 0 : 8 * index_size)
      .fill(12)
      .u32(geometry.vertex_count())
      .u32(geometry.triangle_count());
  for (const float number : geometry.positions) cooked.f32(number);
  for (const uint32_t index : geometry.indices) cooked.padded(Writer().u32(index).view(), index_size);
  Part part = shape(name, 5, "Mesh", {}, {"mshs", {{6077, gff4::bytes(cooked.view())}}}, {});
  part.children = {
      {"",
       "VertexData",
       {whole(0, "length", static_cast<int32_t>(geometry.vertex_count())), numbers(0, "", geometry.positions)}},
      {"", "IndexData", {numbers(0, "", Floats(geometry.indices.begin(), geometry.indices.end()))}}};
  return part;
}

Bytes mmh(const Part& model) { return gff4::build({"MMH "}, compile(model, false)); }
Bytes phy(const Part& model) { return gff4::build({"PHY "}, compile(model, true)); }

Bytes mmh_xml(const Part& model) {
  std::string xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
  write_xml(xml, model, "");
  return to_bytes(xml);
}

gff4::Struct declaration(uint32_t usage, uint32_t type, uint32_t offset) {
  return {"decl",
          {{8026, gff4::i32(usage == UINT32_MAX ? -1 : 0)},
           {8027, gff4::u32(offset)},
           {8028, gff4::u32(type)},
           {8029, gff4::u32(usage)},
           {8030, gff4::u32(0)}}};
}

Bytes msh(const std::vector<Chunk>& chunks, Endian endian) {
  Writer vertices(endian);
  Writer indices(endian);
  std::vector<gff4::Struct> described;
  for (const auto& [name, geometry, is_wide] : chunks) {
    const bool is_skinned = !geometry.weights.empty();
    std::vector<gff4::Struct> layout = {declaration(0, 2, 0), declaration(3, 2, 12), declaration(5, 1, 24)};
    if (is_skinned) layout.insert(layout.end(), {declaration(1, 3, 32), declaration(2, 7, 48)});
    layout.push_back(declaration(UINT32_MAX, UINT32_MAX, 0));
    described.push_back({"chnk",
                         {{2, gff4::text(name)},
                          {8000, gff4::u32(is_skinned ? 56 : 32)},
                          {8001, gff4::u32(geometry.vertex_count())},
                          {8002, gff4::u32(static_cast<uint32_t>(geometry.indices.size()))},
                          {8004, gff4::u32(is_wide ? 1 : 0)},
                          {8006, gff4::u32(vertices.size())},
                          {8009, gff4::u32(indices.align(4).size() / (is_wide ? 4 : 2))},
                          {8025, gff4::structs(layout)}}});
    for (size_t vertex = 0; vertex < geometry.vertex_count(); ++vertex) {
      const auto write = [&](const Floats& stream, size_t width) {
        for (const float number : std::span(stream).subspan(vertex * width, width)) vertices.f32(number);
      };
      write(geometry.positions, 3);
      write(geometry.normals, 3);
      write(geometry.uvs, 2);
      if (!is_skinned) continue;
      write(geometry.weights, 4);
      for (const uint32_t joint : std::span(geometry.joints).subspan(vertex * 4, 4))
        vertices.u16(static_cast<uint16_t>(joint));
    }
    for (const uint32_t index : geometry.indices)
      is_wide ? indices.u32(index) : indices.u16(static_cast<uint16_t>(index));
  }
  return gff4::build({.content_type = "MESH", .endian = endian}, {"mesh",
                                                                  {{8021, gff4::references(described)},
                                                                   {8022, gff4::bytes(vertices.view())},
                                                                   {8023, gff4::bytes(indices.view())}}});
}

Bytes mao_xml(const Textures& textures, const std::string& variant) {
  Part material = {"", "MaterialObject", {}, {{"", "Material", {text(0, "Name", "Prop.mat")}}}};
  if (!variant.empty()) material.children.push_back({"", "DefaultSemantic", {text(0, "Name", variant)}});
  for (const auto& [slot, file] : textures)
    material.children.push_back({"", "Texture", {text(0, "Name", slot), text(0, "ResName", file)}});
  return mmh_xml(material);
}

Bytes mao_binary(const Textures& textures, const std::string& variant) {
  std::vector<gff4::Struct> listed;
  for (const auto& [slot, file] : textures)
    listed.push_back({"tex ", {{33010, gff4::text(slot)}, {33011, gff4::text(file)}}});
  return gff4::build(
      {"MAO "},
      {"mao ", {{33012, gff4::text("Prop.mat")}, {33013, gff4::text(variant)}, {33020, gff4::structs(listed)}}});
}

}  // namespace erfscope::model
