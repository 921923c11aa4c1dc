#include "builders/animation_builder.h"
#include "builders/brf_builder.h"
#include "builders/model_builder.h"
#include "builders/nif_builder.h"
#include "builders/solids.h"
#include "examples/examples.h"

namespace erfscope {
namespace {

Files dragon_age_examples() {
  using namespace model;
  Geometry skinned = solids::triangle();
  for (uint32_t vertex = 0; vertex < 3; ++vertex) skinned.add_weight(vertex, vertex % 2, 1);
  const std::vector<Chunk> chunks = {{"rigid", solids::triangle()}, {"skinned", skinned, true}};
  const Part shapes = collision({sphere("ball", 1), box("crate", {1, 2, 3}), capsule("pole", 1, 2),
                                 triangle_mesh("floor", solids::triangle(), 1)});
  const Part figure = hierarchy(
      "figure",
      {node("GOB",
            {bone("Hip", 0, {translation({0, 0, 1}), bone("Knee", 1, {rotation(solids::turn({1, 0, 0}, 30))})}),
             mesh("Body", "skinned", "skin", {}, {0, 1}), mesh("Hat", "rigid", "felt", {scale(2), hook("Hook", {})}),
             shapes, light("Lamp", {}, {1, 1, 1, 1}), use_point("Use", {}),
             emitter("Smoke", "skin", 10, {{0, {1, 1, 1, 1}, 1, 1}, {1, {0, 0, 0, 0}, 2, 2}})})});
  const Textures textures = {{"mml_tDiffuse", "skin_d.dds"}, {"mml_tLightmap", "LM.dds"}};

  using enum animation::Keys;
  const animation::KeyedClip clip = {1,
                                     {{"Hip_rotation", kRotation32, {{0, 0, 0, 0, 1}, {1, 1, 0, 0, 0}}},
                                      {"Knee_rotation", kRotation48, {{0, 0, 1, 0, 0}}},
                                      {"GOB_rotation", kRotation64, {{0, 0, 0, 1, 0}}},
                                      {"Hip_translation", kTranslation, {{0, 0, 0, 0}, {1, 0, 0, 1}}},
                                      {"Smoke_Birthrate", kNumber, {{0, 10}}},
                                      {"Lamp_Color", kColor, {{0, 1, 0, 0, 1}}}}};
  return {{"figure.mmh", mmh(figure)},
          {"figure.phy", phy(figure)},
          {"figure.mmh.xml", mmh_xml(figure)},
          {"figure.msh", msh(chunks)},
          {"console.msh", msh(chunks, Endian::kBig)},
          {"skin.mao", mao_xml(textures, "Blend")},
          {"felt.mao", mao_binary(textures)},
          {"bend.ani", animation::ani("bend", clip)},
          {"bend.ani.xml", animation::ani_xml("bend", clip)}};
}

Bytes nif_with_collision() {
  using namespace nif;
  const Geometry face = solids::triangle();
  return build({{node(0, {1}, {.collision = 6}, "BSFadeNode"), shape(kNone, 2, {.properties = {3, 5}}),
                 strips(face.positions, {{0, 1, 2}}), shader(4),
                 texture_set({"textures\\a.dds", "textures\\a_n.dds", "", "", "", ""}), alpha(0x200, 128),
                 collision_object(7), rigid_body(8, 1, {}, "bhkRigidBodyT"), list_shape({9, 10, 12, 13, 14, 17}),
                 sphere(0, 1), transform_shape(11, {}), box(5, {1, 1, 1}), capsule(9, 1, {}, {0, 0, 1}),
                 convex_vertices(0, {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}}), mopp(15), packed_shape(16),
                 packed_data(face, {{1, 3, 0}}), strips_shape(0, 2, 1)},
                {"Root"}});
}

Bytes nif_with_skin() {
  using namespace nif;
  return build({{node(0, {1, 2, 3}),
                 node(1, {}),
                 node(1, {}),
                 shape(kNone, 4, {.properties = {8}}, 5),
                 triangles(solids::triangle()),
                 skin_instance(6, 7, {1, 2}, {0, 101}),
                 skin_data({{}, {}}),
                 skin_partition({{0, 1, 2}, {0, 2, 1}}),
                 texturing(9),
                 source_texture(2),
                 {"NiPixelData", {1, 2, 3}}},
                {"Root", "Bone", "b.dds"}});
}

Bytes brf_with(brf::Corners corners) {
  using namespace brf;
  const Geometry flat = solids::triangle();
  return build(
      {corners == Corners::kOriginal ? Bytes() : warband_marker(), collection("texture", {texture("wood.dds")}),
       collection("shader", {shader("simple_shader")}), collection("material", {material("wood", "wood")}),
       collection("mesh", {mesh("post", "wood", flat, corners)}),
       collection("skeleton", {skeleton("rig", {{-1, "hip"}, {0, "knee"}})}),
       collection("skeleton_anim", {brf::animation("stand")}),
       collection("body", {body("bo_post", composite({sphere(1, {}), capsule(1, {}, {0, 0, 1}), face(flat.positions),
                                                      manifold(flat.positions, {{0, 1, 2}})}))}),
       tag("end")});
}

}  // namespace

Files model_examples() {
  Files files = dragon_age_examples();
  files.insert(files.end(), {{"collision.nif", nif_with_collision()},
                             {"skin.nif", nif_with_skin()},
                             {"original.brf", brf_with(brf::Corners::kOriginal)},
                             {"warband.brf", brf_with(brf::Corners::kWarbandWithTangents)}});
  return files;
}

}  // namespace erfscope
